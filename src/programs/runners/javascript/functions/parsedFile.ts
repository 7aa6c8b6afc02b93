/** A file's syntax tree, and which variable each name in it means. */
import { type Options, Parser } from 'acorn';
import jsx from 'acorn-jsx';
import { analyze } from 'eslint-scope';
import type { MemberExpression, Program } from 'estree';
import {
  childrenOf,
  endOf,
  isFunction,
  memberNameOf,
  nodesIn,
  placesAssignedBy,
  placesChangedBy,
  rootOf,
  startOf,
  type SyntaxNode,
} from './syntax';

export interface FileVariable {
  readonly name: string;
  /** The program, function or block that declares it. Missing for a global. */
  readonly home?: SyntaxNode;
}

export type ParsingError = SyntaxError & { readonly pos?: number; readonly loc?: { readonly line: number } };

/** A page's components often share a file with the step. They are never run, but must be read past. */
const PARSER = Parser.extend(jsx());
const PARSING: Options = { ecmaVersion: 'latest', locations: true, ranges: true };
/** The scope analyser only asks whether the language is at least that of 2015. */
const EDITION = 2022;

/** The text alone says whether it is a script or a module. A script comes first, since it allows more. */
function parsed(text: string): Program {
  try {
    return PARSER.parse(text, { ...PARSING, allowReturnOutsideFunction: true }) as Program;
  } catch (asScript) {
    try {
      return PARSER.parse(text, { ...PARSING, sourceType: 'module' }) as Program;
    } catch (asModule) {
      const progress = (error: unknown): number => (error as ParsingError).pos ?? 0;
      throw progress(asModule) > progress(asScript) ? asModule : asScript;
    }
  }
}

export class ParsedFile {
  readonly tree: Program;
  readonly nodes: readonly SyntaxNode[];
  private readonly parents = new Map<SyntaxNode, SyntaxNode>();
  private readonly variables = new Map<SyntaxNode, FileVariable>();
  private readonly globals = new Map<string, FileVariable>();
  private readonly strictScopes = new Set<SyntaxNode>();

  /** Throws a `ParsingError`. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.tree = parsed(text);
    this.nodes = nodesIn(this.tree);
    for (const node of this.nodes) for (const child of childrenOf(node)) this.parents.set(child, node);
    this.resolveNames();
    this.resolveMembersOfWindow();
  }

  get isModule(): boolean {
    return this.tree.sourceType === 'module';
  }

  parentOf(node: SyntaxNode | undefined): SyntaxNode | undefined {
    return node && this.parents.get(node);
  }

  /** Innermost first. */
  ancestorsOf(node: SyntaxNode): SyntaxNode[] {
    const parent = this.parentOf(node);
    return parent ? [parent, ...this.ancestorsOf(parent)] : [];
  }

  /** The function whose `this` is meant at a node. */
  ownerOfThis(node: SyntaxNode): SyntaxNode | undefined {
    return this.ancestorsOf(node).find((each) => isFunction(each) && each.type !== 'ArrowFunctionExpression');
  }

  /** Nothing for a node that is no name of a variable. */
  variableAt(node: SyntaxNode): FileVariable | undefined {
    return this.variables.get(node);
  }

  variablesAt(nodes: readonly SyntaxNode[]): FileVariable[] {
    return [...new Set(nodes.flatMap((node) => this.variableAt(node) ?? []))];
  }

  /** The variables that these nodes set, or write into. */
  variablesChangedBy(nodes: readonly SyntaxNode[]): FileVariable[] {
    return this.variablesAt(nodes.flatMap(placesChangedBy).map(rootOf));
  }

  /** `module` and `exports` are one variable here, since both lead to what the file exports. */
  global(givenName: string): FileVariable {
    const name = givenName === 'module' ? 'exports' : givenName;
    const variable = this.globals.get(name) ?? { name };
    this.globals.set(name, variable);
    return variable;
  }

  isStrict(programOrFunction: SyntaxNode): boolean {
    return this.strictScopes.has(programOrFunction);
  }

  textOf(node: SyntaxNode): string {
    return this.text.slice(startOf(node), endOf(node));
  }

  private resolveNames(): void {
    const { sourceType } = this.tree;
    const { scopes } = analyze(this.tree, { ecmaVersion: EDITION, sourceType, nodejsScope: !this.isModule });
    const known = new Map<object, FileVariable>();
    for (const scope of scopes) {
      if (scope.isStrict) this.strictScopes.add(scope.block);
      for (const declared of scope.variables) {
        // A class's name is declared twice, outside its body and inside.
        const variable = this.variableAt(declared.identifiers[0]) ?? { name: declared.name, home: scope.block };
        known.set(declared, variable);
        for (const identifier of declared.identifiers) this.variables.set(identifier, variable);
      }
    }
    for (const { identifier, resolved } of scopes.flatMap(({ references }) => references))
      this.variables.set(identifier, (resolved && known.get(resolved)) ?? this.global(identifier.name));
  }

  /** `window.Life = …` makes the global `Life`. In `window.Life`, the first name is then taken to mean that. */
  private resolveMembersOfWindow(): void {
    const isOfWindow = (node: SyntaxNode): node is MemberExpression =>
      node.type === 'MemberExpression' && this.variableAt(node.object) === this.global('window');
    const made = new Set(this.nodes.flatMap(placesAssignedBy).filter(isOfWindow).map(memberNameOf));
    for (const member of this.nodes.filter(isOfWindow)) {
      const name = memberNameOf(member);
      if (name !== undefined && made.has(name)) this.variables.set(member.object, this.global(name));
    }
  }
}
