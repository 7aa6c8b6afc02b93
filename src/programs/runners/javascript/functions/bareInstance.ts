/**
 * An instance of a class whose constructor cannot be run, since it takes arguments or needs the page. It gets the fields
 * that the step reads, as far as plain assignments in the constructor give them. The others stay missing.
 */
import { attempt, type ExcerptHost } from './excerpt';
import type { ParsedFile } from './parsedFile';
import {
  contains,
  type FunctionNode,
  isClass,
  isFunction,
  memberNameOf,
  namesAlong,
  nodesIn,
  placesChangedBy,
  type SyntaxNode,
  usesThis,
} from './syntax';

export interface BareInstance {
  /** An expression that makes it. */
  readonly code: string;
  /** The fields that the rest of the constructor may have had a hand in. */
  readonly unfinished: readonly string[];
}

interface FieldSetting {
  readonly name: string;
  readonly value: SyntaxNode;
}

/** `maker` is a class, or a function that is called with `new`. */
export function constructorOf(maker: SyntaxNode): FunctionNode | undefined {
  if (!isClass(maker)) return isFunction(maker) ? maker : undefined;
  const method = maker.body.body.find((member) => memberNameOf(member) === 'constructor');
  return method?.type === 'MethodDefinition' ? method.value : undefined;
}

function settingsIn(maker: SyntaxNode): FieldSetting[] {
  const fields = (isClass(maker) ? maker.body.body : []).flatMap((member) => {
    const isField = member.type === 'PropertyDefinition' && !member.static;
    return isField && member.value ? [{ name: memberNameOf(member) ?? '', value: member.value }] : [];
  });
  const body = constructorOf(maker)?.body;
  const assignments = (body?.type === 'BlockStatement' ? body.body : []).flatMap((statement) => {
    const node = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if (node?.type !== 'AssignmentExpression' || node.operator !== '=') return [];
    const [owner, name, deeper] = namesAlong(node.left) ?? [];
    return owner === 'this' && !deeper ? [{ name, value: node.right }] : [];
  });
  return [...fields, ...assignments];
}

/** A parameter stands for its default. Any other variable of the constructor cannot be had. */
function codeOfValue(file: ParsedFile, maker: SyntaxNode, value: SyntaxNode): string | undefined {
  const constructor = constructorOf(maker);
  const isLocal = (node: SyntaxNode): boolean =>
    constructor !== undefined && file.variableAt(node)?.home === constructor;
  if (!nodesIn(value).some(isLocal)) return file.textOf(value);
  const parameter = constructor?.params.find(
    (each) => each.type === 'AssignmentPattern' && file.variableAt(each.left) === file.variableAt(value),
  );
  return isLocal(value) && parameter?.type === 'AssignmentPattern' ? file.textOf(parameter.right) : undefined;
}

export interface BareInstanceOrders {
  readonly file: ParsedFile;
  readonly maker: SyntaxNode;
  /** The expression for the class. */
  readonly name: string;
  /** The names of the members that the step may read. */
  readonly mentioned: ReadonlySet<string>;
  readonly host: ExcerptHost;
}

export function bareInstanceOf({ file, maker, name, mentioned, host }: BareInstanceOrders): BareInstance {
  const wanted = new Set(mentioned);
  const settings = settingsIn(maker);
  for (const setting of settings.toReversed())
    if (wanted.has(setting.name))
      for (const node of nodesIn(setting.value)) wanted.add(memberNameOf(node) ?? setting.name);
  const codeWith = (statements: readonly string[]): string =>
    `(function () { ${[...statements, 'return this;'].join(' ')} }).call(Object.create(${name}.prototype))`;
  const statements: string[] = [];
  for (const setting of settings.filter((each) => wanted.has(each.name))) {
    const value = codeOfValue(file, maker, setting.value);
    const statement = `this.${setting.name} = ${value};`;
    if (value !== undefined && attempt(host, codeWith([...statements, statement]))) statements.push(statement);
  }
  const isSetting = (node: SyntaxNode): boolean => settings.some(({ value }) => contains(node, value));
  const others = nodesIn(constructorOf(maker) ?? maker).filter((node) => !isSetting(node));
  const changed = others
    .flatMap(placesChangedBy)
    .flatMap((place) => nodesIn(place).flatMap((node) => memberNameOf(node) ?? []));
  const derived = settings.filter(({ value }) => !isFunction(value) && usesThis(value)).map((setting) => setting.name);
  return { code: codeWith(statements), unfinished: [...changed, ...derived] };
}
