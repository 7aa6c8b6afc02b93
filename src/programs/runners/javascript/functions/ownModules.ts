/** Loads the files that a program imports. Its own are cut down as it is, since they too may touch the page or loop. */
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Excerpt, type ExcerptHost, type FileImports } from './excerpt';
import { type FileVariable, ParsedFile } from './parsedFile';
import { exportedNameOf, HOST, Surroundings } from './pieces';
import { contains } from './syntax';
import type { LoadedFile } from '../../../wire';

/** Bundlers let an import leave these out. */
const ENDINGS = ['', '.mjs', '.cjs', '.jsx'];
const OWN_SCRIPT = /\.([mc]?js|jsx)$/i;

/** What a file exports under each name. `exports` stands for all that a CommonJS file does. */
export function exportsOf({ file, pieces }: Surroundings): Map<string, FileVariable> {
  if (!file.isModule) return new Map([['exports', file.global('exports')]]);
  const exported = new Map<string, FileVariable>();
  for (const statement of file.tree.body) {
    const declared = pieces.filter(({ node }) => contains(statement, node)).flatMap(({ writes }) => writes);
    if (statement.type === 'ExportDefaultDeclaration') exported.set('default', declared[0]);
    if (statement.type !== 'ExportNamedDeclaration' || statement.source) continue;
    for (const variable of declared) exported.set(variable.name, variable);
    for (const specifier of statement.specifiers)
      for (const variable of file.variablesAt([specifier.local]))
        exported.set(exportedNameOf(specifier.exported), variable);
  }
  return exported;
}

export const codeFor = ({ name }: FileVariable): string => (name === 'default' ? `${HOST}.default` : name);

export class OwnModules {
  private readonly excerpts = new Map<string, Excerpt>();
  /** The files that have run since `forget`. */
  readonly hosts = new Map<Excerpt, ExcerptHost>();

  constructor(private readonly onFile: (file: LoadedFile) => void) {}

  parse(file: string): ParsedFile {
    const text = new TextDecoder().decode(fs.readFileSync(file));
    this.onFile({ path: file, text });
    return new ParsedFile(file, text);
  }

  forget(): void {
    this.hosts.clear();
  }

  importsOf(importer: string): FileImports {
    const requireInNode = createRequire(importer);
    const require = (specifier: string): unknown => {
      const own = ownScriptOf(specifier, requireInNode);
      return own ? this.exportsAt(own) : requireInNode(specifier);
    };
    const importFrom = (specifier: string, name: string): unknown => {
      const whole = require(specifier) as Record<string, unknown>;
      if (name === '*' || (name === 'default' && !(name in Object(whole)))) return whole;
      return whole[name];
    };
    return { require, importFrom };
  }

  private exportsAt(file: string): unknown {
    const excerpt = this.excerpts.get(file) ?? this.excerptOf(file);
    this.excerpts.set(file, excerpt);
    // In a circle of imports, a file is asked for while it runs.
    const host =
      this.hosts.get(excerpt) ?? excerpt.run(this.importsOf(file), {}, (each) => this.hosts.set(excerpt, each));
    return excerpt.orders.around.file.isModule ? namespaceOf(excerpt.orders.around, host) : host.module.exports;
  }

  private excerptOf(file: string): Excerpt {
    const around = new Surroundings(this.parse(file));
    return new Excerpt({
      around,
      want(reach) {
        reach.openAllMethods();
        for (const variable of exportsOf(around).values()) reach.addVariable(variable);
      },
    });
  }
}

function ownScriptOf(specifier: string, requireInNode: NodeJS.Require): string | undefined {
  if (!specifier.startsWith('.') && !path.isAbsolute(specifier)) return undefined;
  for (const ending of ENDINGS) {
    try {
      const file = requireInNode.resolve(specifier + ending);
      return OWN_SCRIPT.test(file) && !file.split(path.sep).includes('node_modules') ? file : undefined;
    } catch {
      // The next ending is tried. If none fits, Node's own `require` gives the error.
    }
  }
  return undefined;
}

/** A member is worked out when it is read, so one that was lost stands in nobody else's way. */
function namespaceOf(around: Surroundings, host: ExcerptHost): object {
  const getters = new Map<string, () => unknown>();
  for (const statement of around.file.tree.body) {
    const isPassedOn = statement.type === 'ExportAllDeclaration' || statement.type === 'ExportNamedDeclaration';
    if (!isPassedOn || !statement.source) continue;
    const passOn = (name: string) => () => host.importFrom(String(statement.source?.value), name);
    if (statement.type === 'ExportNamedDeclaration')
      for (const { local, exported } of statement.specifiers)
        getters.set(exportedNameOf(exported), passOn(exportedNameOf(local)));
    else if (statement.exported) getters.set(exportedNameOf(statement.exported), passOn('*'));
    else for (const name of Object.keys(passOn('*')() as object)) getters.set(name, passOn(name));
  }
  for (const [name, variable] of exportsOf(around)) getters.set(name, () => host.evaluate(codeFor(variable)));
  const namespace = {};
  for (const [name, get] of getters) Object.defineProperty(namespace, name, { get, enumerable: true });
  return namespace;
}
