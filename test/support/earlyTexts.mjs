import { execFileSync } from 'node:child_process';
import esbuild from 'esbuild';
import { root } from '../../scripts/project.mjs';
import { sources } from './catalogue.mjs';

/** A value that can be called, constructed and read from without end. */
const ANYTHING = `const anything = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 1 : anything),
  apply: () => anything,
  construct: () => anything,
});`;

/** What stands in for the modules that cannot load here. */
const STAND_INS = {
  '@vscode/l10n': 'exports.t = (english) => (console.log(english.message ?? english), "");',
  vscode: 'module.exports = new Proxy({}, { getPrototypeOf: () => anything });',
  generated: 'export default "";',
};

/** The texts that are worded while the modules load, a line each. No entry is loaded, since it would start to run. */
export async function earlyTexts() {
  const modules = sources
    .map(({ fileName }) => fileName)
    .filter((file) => !/\.d\.ts$|\/main\.ts$|\/kernel\/|\/runners\/javascript\/|\/worker\/clock/.test(file));
  const standIns = {
    name: 'standIns',
    setup(build) {
      const filter = /^(vscode$|@vscode\/l10n$|(kernel|source|library|bundle|host):)/;
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: 'standIn' }));
      build.onLoad({ filter: /./, namespace: 'standIn' }, ({ path }) => ({
        contents: STAND_INS[path] ?? STAND_INS.generated,
      }));
    },
  };
  const { outputFiles } = await esbuild.build({
    stdin: { contents: modules.map((file) => `import './src/${file}';`).join('\n'), resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    loader: { '.py': 'text' },
    platform: 'node',
    treeShaking: false,
    write: false,
    alias: { tinyglobby: './node_modules/tinyglobby/dist/index.cjs' },
    define: { greeting: 'anything', OffscreenCanvas: 'anything', ImageData: 'anything' },
    banner: { js: ANYTHING },
    plugins: [standIns],
  });
  return execFileSync(process.execPath, { input: outputFiles[0].text, encoding: 'utf8' });
}
