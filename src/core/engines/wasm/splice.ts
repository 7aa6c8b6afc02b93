/**
 * Writes a rule's gates into a kernel's binary, in place of each call to `applyRule` (kernel/rule.ts). A call or a
 * table look-up in the inner loop would cost several times what the gates do.
 *
 * A WebAssembly binary is a header and some sections, each an id and a block of bytes. One section has the bodies of
 * the functions. A body declares its locals, and its instructions follow. Where one calls `applyRule`, the arguments
 * are on the stack, so the new code stores them in new locals, works out each gate into a further local, and leaves the
 * result.
 */
import { type GateOperation, INPUT_COUNT, isNegated, wireOf } from '../../life/rules/circuits/circuit';
import type { RuleCircuit } from '../../life/rules/circuits/synthesis';
import { RULE_MARKER } from './constants';

// From the specification of the binary format.
const HEADER_BYTES = 8;
const SECTIONS = { types: 1, functions: 3, code: 10 };
const VECTOR_TYPE = 0x7b;
const CALL = 0x10;
const LOCAL_GET = 0x20;
const LOCAL_SET = 0x21;
const I32_CONST = 0x41;
const VECTOR_PREFIX = 0xfd;
const VECTOR_NOT = 0x4d;
const VECTOR_OPCODES: Readonly<Record<GateOperation, number>> = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
/** A number takes seven bits of each byte, the lowest first. This bit says that another byte follows (LEB128). */
const MORE = 0x80;

/** Imports are numbered first among the functions, and this is the only one. */
const APPLY_RULE = 0;
/** The last argument and the call itself. The marker makes these bytes too unlikely to occur by chance. */
const CALL_OF_RULE = [I32_CONST, ...encoded(RULE_MARKER), CALL, APPLY_RULE];

function encoded(value: number): number[] {
  return value < MORE ? [value] : [(value % MORE) | MORE, ...encoded(value >>> 7)];
}

class BinaryReader {
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    const byte = this.bytes[this.at++];
    return byte < MORE ? byte : byte - MORE + MORE * this.number();
  }

  /** Bytes that are preceded by their length. */
  block(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Items that are preceded by their count. */
  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

const asBlock = (bytes: Uint8Array): Uint8Array => joined([encoded(bytes.length), bytes]);
const asList = (items: readonly ArrayLike<number>[]): Uint8Array => joined([encoded(items.length), ...items]);

/** The instructions that stand in for one call. There is a local for each wire, from `firstLocal` on. */
function gateCode({ circuit, output }: RuleCircuit, firstLocal: number): number[] {
  const get = (wire: number): number[] => [LOCAL_GET, ...encoded(firstLocal + wire)];
  const set = (wire: number): number[] => [LOCAL_SET, ...encoded(firstLocal + wire)];
  const code: number[] = [];
  // The last argument is on top of the stack.
  for (let wire = INPUT_COUNT - 1; wire >= 0; wire--) code.push(...set(wire));
  for (const wire of circuit.wiresFor(output)) {
    const { operation, a, b } = circuit.gateAt(wire);
    code.push(...get(a), ...get(b), VECTOR_PREFIX, VECTOR_OPCODES[operation], ...set(wire));
  }
  code.push(...get(wireOf(output)));
  if (isNegated(output)) code.push(VECTOR_PREFIX, VECTOR_NOT);
  return code;
}

/** Where each call of the rule begins. The search is for its second byte, which is much rarer than its first. */
function callsOfRuleIn(body: Uint8Array): number[] {
  const [, secondByte] = CALL_OF_RULE;
  const calls: number[] = [];
  for (let at = body.indexOf(secondByte); at >= 0; at = body.indexOf(secondByte, at + 1)) {
    const start = at - 1;
    if (CALL_OF_RULE.every((byte, index) => body[start + index] === byte)) calls.push(start);
  }
  return calls;
}

function splicedBody(body: Uint8Array, parameterCount: number, rule: RuleCircuit): Uint8Array {
  const calls = callsOfRuleIn(body);
  if (calls.length === 0) return body;
  const reader = new BinaryReader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.number() }));
  // Locals are numbered after the parameters.
  const firstNewLocal = locals.reduce((sum, { count }) => sum + count, parameterCount);
  locals.push({ count: rule.circuit.truths.length, type: VECTOR_TYPE });

  const gates = gateCode(rule, firstNewLocal);
  const parts: ArrayLike<number>[] = [asList(locals.map(({ count, type }) => [...encoded(count), type]))];
  let start = reader.at;
  for (const call of calls) {
    parts.push(body.subarray(start, call), gates);
    start = call + CALL_OF_RULE.length;
  }
  return joined([...parts, body.subarray(start)]);
}

/** By id, in the order of the binary. */
function sectionsOf(binary: Uint8Array): Map<number, Uint8Array> {
  const sections = new Map<number, Uint8Array>();
  const reader = new BinaryReader(binary, HEADER_BYTES);
  while (!reader.isAtEnd) sections.set(reader.number(), reader.block());
  return sections;
}

/** For each function that has a body. `functions` gives the number of each one's type. */
function parameterCountsOf(types: BinaryReader, functions: BinaryReader): number[] {
  const byType = types.list(() => {
    types.number(); // A tag, the same for all.
    const parameters = types.block();
    types.block(); // The results.
    return parameters.length;
  });
  return functions.list(() => byType[functions.number()]);
}

export function withRule(binary: Uint8Array, rule: RuleCircuit): Uint8Array<ArrayBuffer> {
  const sections = sectionsOf(binary);
  const readerOf = (id: number): BinaryReader => new BinaryReader(sections.get(id) ?? asList([]));
  const parameterCounts = parameterCountsOf(readerOf(SECTIONS.types), readerOf(SECTIONS.functions));
  const code = readerOf(SECTIONS.code);
  const bodies = code.list(() => code.block());
  const spliced = bodies.map((body, index) => asBlock(splicedBody(body, parameterCounts[index], rule)));
  sections.set(SECTIONS.code, asList(spliced));
  const written = [...sections].flatMap(([id, bytes]) => [[id], asBlock(bytes)]);
  return joined([binary.subarray(0, HEADER_BYTES), ...written]);
}
