import { requireProgram } from '../../scripts/system.mjs';

/** Each is installed if it is missing, where that is possible. */
export const cCompiler = () => requireProgram('build-essential', ['gcc', 'cc']);
export const javaCompiler = () => requireProgram('default-jdk-headless', ['javac']);
