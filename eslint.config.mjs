import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import imports from './scripts/lint/imports.mjs';

const KERNELS = 'src/core/engines/*/kernel/*';

export default typescript.config(
  { ignores: ['dist', 'out', 'test/compatibility/*-release/'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  { files: ['*.mjs', 'scripts/**', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  {
    files: ['src/**/*.ts'],
    ignores: [KERNELS, 'src/types'],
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
  { files: [KERNELS], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/types/*'],
    plugins: { imports },
    rules: { 'imports/layers': 'error', 'imports/no-circles': 'error' },
  },
  {
    rules: {
      'no-nested-ternary': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
          message: 'Declare each name on a line of its own.',
        },
        {
          // A swap of two values needs the tuple.
          selector:
            'AssignmentExpression[left.type="ArrayPattern"][right.type="ArrayExpression"][right.elements.length>2]',
          message: 'Assign each value on a line of its own.',
        },
      ],
    },
  },
);
