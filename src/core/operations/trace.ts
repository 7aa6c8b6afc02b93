import { generatorObjection, stage } from '../engines/generator/setup';
import { type Pattern, universeOf } from '../life/pattern';
import { Refusal } from '../messages/refusal';

/** The keys are those of `life trace`. */
export type TracedEvent =
  | { readonly event: 'query'; readonly row: bigint; readonly column: bigint; readonly reply: number }
  | { readonly event: 'transition'; readonly row: bigint; readonly column: bigint; readonly state: number }
  | { readonly event: 'tick'; readonly generation: bigint };

/** The generator engine's events, with the driver's replies. */
export function* trace(pattern: Pattern, generations: bigint): Generator<TracedEvent, void, void> {
  const universe = universeOf(pattern);
  const objection = generatorObjection(universe);
  if (objection) throw new Refusal(objection);
  const { driver, origin } = stage(universe);
  for (let remaining = generations; remaining > 0n;) {
    const event = driver.step();
    if (event.kind === 'tick') {
      remaining--;
      yield { event: 'tick', generation: event.generation };
      continue;
    }
    const row = BigInt(event.row) + origin.y;
    const column = BigInt(event.column) + origin.x;
    yield event.kind === 'query'
      ? { event: 'query', row, column, reply: Number(driver.reply) }
      : { event: 'transition', row, column, state: event.state };
  }
}
