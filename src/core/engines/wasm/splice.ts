/**
 * Writes a rule's gates into a kernel's binary, in place of each call to `applyRule` (kernel/rule.ts). A call or a
 * table look-up in the inner loop would cost several times what the gates do.
 */
import { ARGUMENTS, type Operation } from './circuit';
import { RULE_MARKER } from './constants';
import type { RuleCircuit } from './synthesis';

const CODE_SECTION = 10;
const V128 = 0x7b;
const [LOCAL_GET, LOCAL_SET, VECTOR, NOT] = [0x20, 0x21, 0xfd, 0x4d];
const OPCODES: Readonly<Record<Operation, number>> = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
/** `i32.const RULE_MARKER`, and `call` of the only import. */
const CALL = [0x41, ...leb(RULE_MARKER), 0x10, 0x00];

function leb(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)];
}

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  number(): number {
    const byte = this.bytes[this.at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** Bytes that are preceded by their length. */
  block(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list<Item>(item: () => Item): Item[] {
    return Array.from({ length: this.number() }, item);
  }
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

const sized = (bytes: Uint8Array): Uint8Array => joined([leb(bytes.length), bytes]);

/** Takes the arguments off the stack into new locals, one for each wire, and leaves the result. */
function gateCode({ circuit, output }: RuleCircuit, firstLocal: number): number[] {
  const get = (wire: number): number[] => [LOCAL_GET, ...leb(firstLocal + wire)];
  const set = (wire: number): number[] => [LOCAL_SET, ...leb(firstLocal + wire)];
  return [
    ...Array.from({ length: ARGUMENTS }, (_, index) => set(ARGUMENTS - 1 - index)).flat(),
    ...circuit.wiresFor(output).flatMap((wire) => {
      const { operation, a, b } = circuit.gateAt(wire);
      return [...get(a), ...get(b), VECTOR, OPCODES[operation], ...set(wire)];
    }),
    ...get(output >> 1),
    ...(output & 1 ? [VECTOR, NOT] : []),
  ];
}

function splicedFunction(body: Uint8Array, parameters: number, rule: RuleCircuit): Uint8Array {
  const calls: number[] = [];
  for (let at = body.indexOf(CALL[1]); at >= 0; at = body.indexOf(CALL[1], at + 1)) {
    if (CALL.every((byte, index) => body[at - 1 + index] === byte)) calls.push(at - 1);
  }
  if (calls.length === 0) return body;
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.number(), reader.number()]);
  const gates = gateCode(
    rule,
    locals.reduce((sum, [count]) => sum + count, parameters),
  );
  const declarations = [...locals, [rule.circuit.truths.length, V128]];
  const starts = [reader.at, ...calls.map((at) => at + CALL.length)];
  const pieces = starts.flatMap((start, index) =>
    index < calls.length ? [body.subarray(start, calls[index]), gates] : [body.subarray(start)],
  );
  return joined([leb(declarations.length), declarations.flatMap(([count, type]) => [...leb(count), type]), ...pieces]);
}

export function withRule(binary: Uint8Array, rule: RuleCircuit): Uint8Array<ArrayBuffer> {
  const module = new Reader(binary);
  const sections = new Map<number, Reader>();
  for (module.at = 8; module.at < binary.length;) sections.set(module.number(), new Reader(module.block()));
  const [types, functions, code] = [1, 3, CODE_SECTION].map(
    (id) => new Reader(sections.get(id)?.bytes ?? Uint8Array.of(0)),
  );
  // A type is a tag, the parameters and the results.
  const parameterCounts = types.list(() => [types.number(), types.block().length, types.block().length][1]);
  const parameters = functions.list(() => parameterCounts[functions.number()]);
  const bodies = code
    .list(() => code.block())
    .map((body, index) => sized(splicedFunction(body, parameters[index], rule)));
  sections.set(CODE_SECTION, new Reader(joined([leb(bodies.length), ...bodies])));
  return joined([binary.subarray(0, 8), ...[...sections].flatMap(([id, { bytes }]) => [[id], sized(bytes)])]);
}
