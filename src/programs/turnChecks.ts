/** What can be seen to be wrong in a single turn: how it ends, whom it asks and what it sets. */
import { MISTAKE_NOTES, MISTAKES } from '../core/messages/topics/programs';
import { mistakeOfFault } from './faults';
import type { Mistake } from './mistake';
import { MOST_EVENTS } from './runner';
import { type Failure, lineOfEvent, type Subject } from './subject';
import { boardOf, drawnRows, MIDDLE, SQUARE, squareIndex, type Trial } from './trials';
import type { Turn } from './wire';

/** Where in the square each query points. */
export function askedIn(trial: Trial, { events }: Turn): (number | undefined)[] {
  return events.filter(([kind]) => kind === 'query').map((event) => squareIndex(trial, event));
}

/** The state that a turn leaves its cell in, if it ends as a turn must. The last transition counts. */
export function decisionOf(trial: Trial, { events, ending }: Turn): number | undefined {
  const transitions = events.filter(([kind]) => kind === 'transition');
  const isOwn = transitions.every((event) => squareIndex(trial, event) === MIDDLE);
  return ending.how === 'returned' && isOwn ? transitions.at(-1)?.[3] : undefined;
}

function strayYield(subject: Subject, { name, trial, turn }: Failure, value: string, isNumber: boolean): Mistake {
  const { line, name: yielder = name } = turn.chains?.[turn.events.length]?.at(-1) ?? {};
  const hasAsked = new Set(askedIn(trial, turn)).size >= 8;
  const kind = hasAsked ? 'no-transition' : 'wrong-neighbours';
  if (subject.listing.delegatesAt(line))
    return { kind, line, reason: MISTAKES.yieldedFields({ value, delegate: subject.words.delegate }) };
  if (isNumber && hasAsked && /^_*count/i.test(yielder))
    return { kind: 'no-result', line, reason: MISTAKES.yieldedCount({ name: yielder, value }) };
  return { kind, line, reason: MISTAKES.yieldedOther({ value }) };
}

/** Any ending but a return. */
export function endingMistake(subject: Subject, failure: Failure): Mistake | undefined {
  const { name, trial, turn } = failure;
  const { ending, events } = turn;
  const line = lineOfEvent(turn, events.length) ?? subject.listing.definitionOf(name);
  switch (ending.how) {
    case 'returned':
      return undefined;
    case 'failed':
      return { ...mistakeOfFault(ending.fault, subject.runner), board: events.length > 0 ? boardOf(trial) : undefined };
    case 'endless':
      return { kind: 'wrong-neighbours', line, reason: MISTAKES.endless({ name, count: MOST_EVENTS }) };
    case 'noState': {
      const reason = MISTAKES.noState({ value: ending.value.text, ...subject.states });
      return { kind: 'wrong-rule', line, reason, board: boardOf(trial) };
    }
    case 'noEvent':
      return ending.value.type === 'generator'
        ? { kind: 'missing-from', line, reason: MISTAKES.yieldedGenerator() }
        : strayYield(subject, failure, ending.value.text, ending.value.number !== undefined);
  }
}

/** A turn that returns must have set its own cell, and no other. */
export function transitionMistake({ listing }: Subject, { name, trial, turn }: Failure): Mistake | undefined {
  const { events, ending } = turn;
  if (ending.how !== 'returned' || decisionOf(trial, turn) !== undefined) return undefined;
  const kind = 'no-transition';
  const at = events.findIndex((event) => event[0] === 'transition' && squareIndex(trial, event) !== MIDDLE);
  if (at >= 0) {
    const places = { row: trial.row, column: trial.column, otherRow: events[at][1], otherColumn: events[at][2] };
    return { kind, line: lineOfEvent(turn, at), reason: MISTAKES.otherCell(places) };
  }
  if (ending.value.event?.[0] === 'transition')
    return { kind, line: listing.resultOf(name), reason: MISTAKES.returnedTransition({ name }) };
  const body = listing.bodyOf(name);
  if (events.length === 0 && !body.some(({ code }) => /\byield\b/.test(code)))
    return { kind, line: listing.definitionOf(name), reason: MISTAKES.notGenerator({ name }) };
  return { kind, line: body.at(-1)?.line, reason: MISTAKES.noTransition({ name }), board: boardOf(trial) };
}

/** Each neighbour once, and the cell itself only if `asksItself`. */
export function askingMistake(
  { listing }: Subject,
  { name, trial, turn }: Failure,
  asksItself: boolean,
): Mistake | undefined {
  const { row, column } = trial;
  const kind = 'wrong-neighbours';
  const asked = new Set<number>();
  for (const [index, event] of turn.events.entries()) {
    if (event[0] !== 'query') continue;
    const at = squareIndex(trial, event);
    const line = lineOfEvent(turn, index);
    const places = { name, row, column, otherRow: event[1], otherColumn: event[2] };
    if (at === undefined) return { kind, line, reason: MISTAKES.askedFar(places) };
    if (at === MIDDLE && (!asksItself || asked.has(at))) return { kind, line, reason: MISTAKES.askedItself({ name }) };
    if (asked.has(at)) return { kind, line, reason: MISTAKES.askedTwice(places) };
    asked.add(at);
  }
  const line = listing.definitionOf(name);
  const missing = SQUARE.filter((at) => at !== MIDDLE && !asked.has(at));
  if (missing.length === 0)
    return asksItself && !asked.has(MIDDLE) ? { kind, line, reason: MISTAKES.ownStateUnasked({ name }) } : undefined;
  const rows = drawnRows(SQUARE.map((at) => (missing.includes(at) ? '?' : '.')));
  const reason = MISTAKES.askedTooFew({ name, row, column, count: 8 - missing.length });
  return { kind, line, reason, board: { caption: MISTAKE_NOTES.unasked(), rows } };
}
