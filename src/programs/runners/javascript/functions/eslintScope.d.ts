// eslint-scope ships no types of its own. ESLint's describe what it makes.
declare module 'eslint-scope' {
  export function analyze(tree: import('estree').Program, options: object): import('eslint').Scope.ScopeManager;
}
