// The board that the tests of debuggers' values keep in every form, and what is made of a value.
import assert from 'node:assert/strict';
import { Refusal } from '../../src/core/messages/refusal';
import { holdingOf } from '../../src/core/values/holding';
import { readingsOf } from '../../src/core/values/readings';
import { fetchValue } from '../../src/extension/watching/values/fetchValue';

/** It has no symmetry, touches all four sides, and is wider than tall, so that no slip in reading goes unseen. */
export const ROWS = ['.#...#', '..#...', '###...', '....##'];
export const BOARD = ROWS.join('\n');

export function drawingOf(board) {
  if (!board) return 'no board';
  const signs = Array.from(board.states, (state) => '.#'[state]).join('');
  return Array.from({ length: board.height }, (_, row) => signs.slice(row * board.width, (row + 1) * board.width)).join(
    '\n',
  );
}

/** The value as the likeliest reading has it. */
export function firstDrawingOf(value, expression = 'grid') {
  const holding = holdingOf(value, expression);
  return drawingOf(readingsOf([holding])[0].boardOf(holding));
}

/** `stopped` has a `session` and a `frameId`. */
export async function fetchDrawing({ session, frameId }, expression, options = {}) {
  return firstDrawingOf(await fetchValue(session, frameId, expression, options), expression);
}

export const isRefusal =
  (code, text = /./) =>
  (error) => {
    if (!(error instanceof Refusal)) throw error;
    assert.equal(error.reason.code, `value.${code}`, error.message);
    assert.match(error.message, text);
    return true;
  };

/** Tests that each of `boards` shows `BOARD`, and that each of `refusals` is refused with its code and words. */
export function itReads(stopped, boards, refusals) {
  for (const expression of boards)
    it(`reads ${expression}`, async () => assert.equal(await fetchDrawing(stopped(), expression), BOARD));
  for (const [expression, code, text] of refusals)
    it(`refuses ${expression}`, () => assert.rejects(fetchDrawing(stopped(), expression), isRefusal(code, text)));
}

/** A large board with no short period. The programs of the tests make it by the same formula. */
export const largeBoard = (width, height) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (((x * x + y * y * y + x * y) % 211) % 3 === 0 ? '#' : '.')).join(''),
  ).join('\n');
