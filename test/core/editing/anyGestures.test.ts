import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { readPattern } from '../../../src/core/formats/read';
import { parseRule } from '../../../src/core/life/rules/ruleText';
import { picture, point, rect, runs, SEED } from '../../support/boards';
import { Rig } from '../../support/drawingRig';
import { SAMPLES } from '../../support/samples';

const WITH_STATES = { 'states.rle': '#C keep me\nx = 3, y = 3, rule = 345/2/4\n.A$2.B$CAB!\n' };
/** Their text has more than a pattern, so it is never written anew as RLE. */
const TWO_STATES_ONLY = /\.(json|txt)$|^pairs\.life$/;
const MARKED = 'x = 3, y = 1, rule = LifeHistory\nABA!';
const PASTED = {
  'bo$2bo$3o!': [
    [1, 0],
    [2, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ],
  // These marks are pasted only where the rule has marks.
  [MARKED]: [
    [0, 0],
    [1, 0, 2],
    [2, 0],
  ],
  '4o$o!': [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
    [0, 1],
  ],
};

const key = ([x, y]) => `${x},${y}`;
const boxOf = (cells) => {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
};
const isIn = ([left, top, right, bottom], [x, y]) => x >= left && x <= right && y >= top && y <= bottom;
const overlaid = (below, above) => [...new Map([...below, ...above].map((cell) => [key(cell), cell])).values()];
const drawn = (cells) =>
  [1, 2, 3, 4].map((state) => picture(new Set(cells.filter((cell) => cell[2] === state).map(key)))).join('\n');
const listed = (cells, { x, y } = point(0, 0)) =>
  Array.from(cells, (cell) => [Number(cell.x - x), Number(cell.y - y), cell.state]);

const edgesOf = (grid, { x, y } = point(0, 0)) => {
  if (!grid) return [-1e9, -1e9, 1e9, 1e9];
  const left = grid.left - Number(x);
  const top = grid.top - Number(y);
  return [left, top, left + grid.width - 1, top + grid.height - 1];
};

/** Two plain sets of [x, y, state]: the board, and what floats above it. A box is [left, top, right, bottom]. */
class Model {
  past = [];
  future = [];

  isAtSeed = true;

  constructor({ cells, grid }, keepsMarks) {
    this.now = { board: listed(cells) };
    this.edges = edgesOf(grid);
    this.keepsMarks = keepsMarks;
  }

  get seen() {
    return overlaid(this.now.board, this.now.floating ?? []);
  }

  get lifted() {
    const { board, box, floating } = this.now;
    const isOutside = (cell) => !isIn(box, cell);
    return floating
      ? this.now
      : { box, board: board.filter(isOutside), floating: board.filter((cell) => !isOutside(cell)) };
  }

  clamp([x, y]) {
    const [left, top, right, bottom] = this.edges;
    return [Math.max(left, Math.min(x, right)), Math.max(top, Math.min(y, bottom))];
  }

  step(next) {
    const before = { state: this.now, seen: drawn(this.seen) };
    this.now = next;
    if (before.seen === drawn(this.seen) && !next.floating) return;
    this.past.push([before.state, next, this.edges, this.edges]);
    this.future = [];
  }

  resize(edges) {
    const { board, floating = [], box } = this.now;
    const inside = (cells) => cells.filter((cell) => isIn(edges, cell));
    const next =
      inside(floating).length > 0
        ? { board: inside(board), floating: inside(floating), box }
        : { board: inside(board) };
    if (String(edges) !== String(this.edges) || next.floating) {
      this.past.push([this.now, next, this.edges, edges]);
      this.future = [];
    }
    this.now = next;
    this.edges = edges;
  }

  /** Floats the cells, pushed back inside the edges. */
  float(board, floating, box) {
    const [left, top, right, bottom] = floating.length > 0 ? boxOf(floating) : [box[0], box[1], box[0], box[1]];
    const dx = Math.max(this.edges[0] - left, Math.min(0, this.edges[2] - right));
    const dy = Math.max(this.edges[1] - top, Math.min(0, this.edges[3] - bottom));
    if (!isIn(this.edges, [right + dx, bottom + dy])) return;
    this.step({
      board,
      floating: floating.map(([x, y, state]) => [x + dx, y + dy, state]),
      box: box.map((side, index) => side + (index % 2 ? dy : dx)),
    });
  }

  carry(place) {
    const { board, floating, box } = this.lifted;
    const carried = floating.map(([x, y, state]) => [...place(x, y), state]);
    this.float(board, carried, boxOf([place(box[0], box[1]), place(box[2], box[3])]));
  }

  /** Where a paste lands is taken from the host, and has tests of its own. */
  obey({ kind, from, to, by, cells, text }, landing) {
    const { box } = this.now;
    const [left, top, right, bottom] = box ?? [];
    const onlySelects = kind === 'deselect' || (kind === 'drag' && !(box && isIn(box, from)));
    if (!this.isAtSeed && !onlySelects && kind !== 'undo' && kind !== 'redo') return;
    if (kind === 'drag' && box && isIn(box, from)) {
      if (key(from) !== key(to)) this.carry((x, y) => [x + to[0] - from[0], y + to[1] - from[1]]);
    } else if (kind === 'drag') this.now = { board: this.seen, box: boxOf([this.clamp(from), this.clamp(to)]) };
    else if (kind === 'deselect') this.now = { board: this.seen };
    else if (kind === 'paint') {
      const board = overlaid(this.seen, cells).filter(([, , state]) => state > 0);
      if (board.every((cell) => isIn(this.edges, cell))) this.step({ board });
    } else if (kind === 'paste') {
      const pasted = PASTED[text].filter(([, , mark]) => !mark || this.keepsMarks);
      const floating = pasted.map(([x, y, state = 1]) => [x + landing[0], y + landing[1], state]);
      if (boxOf(PASTED[text])[2] <= this.edges[2] - this.edges[0]) this.float(this.seen, floating, boxOf(floating));
    } else if (kind === 'undo' || kind === 'redo') {
      const [source, target] = kind === 'undo' ? [this.past, this.future] : [this.future, this.past];
      if (source.length === 0) return;
      this.now = source.at(-1)[Number(kind === 'redo')];
      this.edges = source.at(-1)[2 + Number(kind === 'redo')];
      target.push(source.pop());
    } else if (!box) return;
    else if (kind === 'nudge') this.carry((x, y) => [x + by[0], y + by[1]]);
    else if (kind === 'flipHorizontally') this.carry((x, y) => [left + right - x, y]);
    else if (kind === 'flipVertically') this.carry((x, y) => [x, top + bottom - y]);
    else if (kind === 'rotate') {
      const half = Math.trunc((right - left - (bottom - top)) / 2);
      this.carry((x, y) => [left + half + bottom - y, top - half + x - left]);
    } else if (kind === 'clear' || this.lifted.floating.length > 0)
      this.step({ board: this.lifted.board, box, floating: this.now.floating && [] });
  }
}

const coordinate = fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 0, max: 3 }) }, fc.integer({ min: -4, max: 7 }));
const place = fc.tuple(coordinate, coordinate);
const kind = (...kinds) => fc.constantFrom(...kinds);
const gesture = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: kind('drag'), from: place, to: place }) },
  { weight: 3, arbitrary: fc.record({ kind: kind('nudge'), by: kind([1, 0], [-1, 0], [0, 1], [0, -1]) }) },
  { weight: 3, arbitrary: fc.record({ kind: kind('undo', 'undo', 'redo') }) },
  { weight: 2, arbitrary: fc.record({ kind: kind('rotate', 'flipHorizontally', 'flipVertically') }) },
  fc.record({ kind: kind('clear', 'cut', 'deselect') }),
  fc.record({ kind: kind('paste'), text: kind(...Object.keys(PASTED)), pointer: place }),
  fc.record({
    kind: kind('paint'),
    cells: fc.array(fc.tuple(coordinate, coordinate, fc.nat(3)), { minLength: 1, maxLength: 4 }),
  }),
  fc.record({ kind: kind('resize'), size: fc.tuple(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 4, max: 12 })) }),
  fc.record({ kind: kind('stepAndReset'), gestures: fc.nat(3) }),
);
const session = fc.record({
  // Which of two previews makes the gesture, and how long after the one before.
  turns: fc.array(fc.tuple(gesture, fc.nat(1), kind(0, 0, 1, 5, 30)), { minLength: 4, maxLength: 30, size: 'max' }),
  delays: fc.array(fc.nat(6), { minLength: 1, maxLength: 11 }),
  isEditor: fc.boolean(),
  chosenRule: kind(undefined, undefined, 'LifeHistory'),
});

/** Holds every answer so far against the model. */
function checkAnswers(rig, model, fileName) {
  for (const { made, answer, text } of rig.log.splice(0)) {
    const { origin } = answer.numbering;
    const { left = 0n, top = 0n } = answer.selection?.area ?? {};
    const isBeyondFormat =
      answer.refusal?.code === 'editing.notWritable' && rig.chosenRule && TWO_STATES_ONLY.test(fileName);
    if (!isBeyondFormat) model.obey(made, [Number(left - origin.x), Number(top - origin.y)]);
    const { cells } = readPattern(text, { fileName }).pattern;
    assert.equal(drawn(listed(cells, origin)), drawn(model.seen), answer.refusal?.text);
    assert.match(text, /keep me/);
  }
}

/** Without a rule that has them, the pen has no further states. */
function withPenOf(states, made) {
  return made.kind === 'paint' ? { ...made, cells: made.cells.map(([x, y, state]) => [x, y, state % states]) } : made;
}

describe('any gestures, resizes, steps, undos and redos, answered late', () => {
  for (const [fileName, original] of Object.entries({ ...SAMPLES, ...WITH_STATES })) {
    it(`give the cells of a plain model in ${fileName}`, () =>
      fc.assert(
        fc.asyncProperty(session, async ({ turns, delays, isEditor, chosenRule }) => {
          const rig = new Rig(original, { fileName, delays, isEditor });
          Object.assign(rig, { chosenRule, choice: /^(Write|Paste Cells|Paste Anyway|Resize)/ });
          // The choice stands for the whole session, so that undo leads back under it.
          rig.sheet.forgetChosenRule = () => undefined;
          const rule = chosenRule ? parseRule(chosenRule) : rig.reading.pattern.rule;
          const model = new Model(rig.reading.pattern, rule.text === 'LifeHistory');
          const catchUp = async () => (await rig.settled(), checkAnswers(rig, model, fileName));
          const showSeed = async (isAtSeed) => {
            await catchUp();
            model.isAtSeed = isAtSeed;
            rig.laterBounds = isAtSeed ? undefined : rect(0, 0, 1, 1);
          };
          rig.openPage();
          await rig.settled();
          let untilReset = 0;
          for (const [made, page, pause] of turns) {
            if (!model.isAtSeed && untilReset-- === 0) await showSeed(true);
            if (made.kind === 'stepAndReset') {
              await showSeed(false);
              untilReset = made.gestures;
            } else if (made.kind === 'resize') {
              await catchUp();
              if (!rig.reading.pattern.grid) continue;
              rig.page.link.unplaced = undefined;
              await rig.resize(...made.size);
              const { grid, cells } = rig.reading.pattern;
              assert.deepEqual([grid.width, grid.height], made.size);
              model.resize(edgesOf(grid, rig.page.camera));
              assert.equal(drawn(listed(cells, rig.page.camera)), drawn(model.seen));
            } else rig.pages[page].do(withPenOf(rule.states, made));
            for (let left = pause; left > 0; left--) await tick();
          }
          await showSeed(true);

          for (const { outbox, camera } of rig.pages) {
            const { selection, dragged, wet } = outbox.outlook(undefined);
            const area = selection?.area;
            const corners = area && [area.left, area.top, area.left + area.width - 1n, area.top + area.height - 1n];
            const box = corners?.map((side, index) => Number(side - (index % 2 ? camera.y : camera.x)));
            assert.deepEqual([String(box), dragged, wet], [String(model.now.box), point(0, 0), []]);
          }
          await rig.do(...model.past.map(() => 'undo'));
          assert.equal(rig.text, original);
        }),
        { seed: SEED, numRuns: runs(20) },
      ));
  }
});
