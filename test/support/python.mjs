import { findOnPath, requireProgram } from '../../scripts/system.mjs';

/** On Windows, `python3` is a stub that opens the Microsoft Store. */
const NAMES = process.platform === 'win32' ? ['python'] : ['python3', 'python'];

/** The Python that the tests use: LIFE_PYTHON, or else the path's. */
export const python = () => process.env.LIFE_PYTHON ?? findOnPath(...NAMES);

/** Installs a missing Python where that is possible. */
export function ensurePython() {
  if (!python()) requireProgram('python3', NAMES, ' or set LIFE_PYTHON');
}
