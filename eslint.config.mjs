import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const CORE = ['life', 'view', 'formats', 'engines', 'simulation', 'analysis', 'images'];
/** What each folder of src may import besides itself and `messages`. docs/architecture.md says why. */
const LAYERS = {
  messages: [],
  life: [],
  view: ['life'],
  formats: ['life', 'analysis'],
  engines: ['life'],
  simulation: ['life', 'engines'],
  analysis: ['life', 'engines'],
  images: ['life', 'view'],
  operations: CORE,
  programs: ['life', 'engines'],
  protocol: [],
  reports: [...CORE, 'operations', 'protocol'],
  webview: ['life', 'view', 'protocol'],
  worker: [...CORE, 'operations', 'programs', 'protocol', 'reports'],
  extension: [...CORE, 'operations', 'programs', 'protocol', 'reports'],
  api: [...CORE, 'operations'],
  cli: [...CORE, 'operations', 'programs'],
};
const ENTRIES = ['worker', 'webview', 'extension', 'cli', 'api'];

function importRule(folder, allowed, place = folder) {
  const forbid = (names, options) => ({
    regex: `^(\\.\\./)+(${names.join('|')})/`,
    message: `src/${folder} may not import this.`,
    ...options,
  });
  const others = Object.keys(LAYERS).filter((name) => ![folder, 'messages', ...allowed].includes(name));
  const patterns =
    folder === 'protocol' ? [forbid(ENTRIES), forbid(others, { allowTypeImports: true })] : [forbid(others)];
  if (folder !== 'extension') patterns.push({ regex: '^vscode$' });
  if (place !== 'cli' && place !== 'programs/runners') patterns.push({ regex: '^node:' });
  return {
    files: [`src/${place}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default typescript.config(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  { files: ['*.mjs', 'scripts/**', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/engines/*/kernel/*', 'src/types'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // In AssemblyScript a literal can be a 64-bit integer.
  { files: ['src/engines/*/kernel/*'], rules: { 'no-loss-of-precision': 'off' } },
  ...Object.entries(LAYERS).map(([folder, allowed]) => importRule(folder, allowed)),
  importRule('programs', LAYERS.programs, 'programs/runners'),
);
