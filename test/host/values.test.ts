// Values from the editor's own JavaScript debugger.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { fetchDrawing, itReads, largeBoard, ROWS } from '../support/heldBoards';
import { inFolder } from './workspace';

const PROGRAM = `
const ROWS = ${JSON.stringify(ROWS)};
const grid = ROWS.map((row) => [...row].map((sign) => Number(sign === '#')));
const flat = grid.flat();
const live = grid.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[y, x]] : [])));
const each = (make) => grid.map((row, y) => row.map((cell, x) => make(cell, y, x)));
const large = Array.from({ length: 200 }, (_, y) =>
  Array.from({ length: 200 }, (_, x) => ((x * x + y * y * y + x * y) % 211) % 3 === 0));
let reads = 0;

class Cell {
  constructor(isAlive, y, x) {
    Object.assign(this, { x, y, isAlive, window: globalThis });
    Object.defineProperty(this, 'state', { enumerable: true, get: () => ++reads });
  }
  toJSON() { return ++reads; }
}
const cells = each((cell, y, x) => new Cell(cell === 1, y, x));
for (const cell of cells.flat()) cell.neighbours = cells.flat();
class Hidden {
  #alive;
  size = 10;
  constructor(alive) { this.#alive = alive; }
  isAlive() { return this.#alive; }
}
class World { #board = grid; #cells = each((cell) => new Hidden(cell)); #large = large.slice(0, 3); }
const [ALIVE, DEAD] = [Symbol('alive'), Symbol('dead')];
const keys = new Set(live.map(String));
const byKey = new Map(live.map((place) => [place.join(':'), true]));
const plainByKey = Object.fromEntries(live.map((place) => [place, 1]));
const game = { cols: 6, cells: Uint8Array.from(flat), process, timer: setTimeout(() => {}), steps: flat.values() };
game.self = game;
const rowsToCome = grid.values();
const circle = [[0, 1, 0]];
circle.push(circle);

function plainly() {
  eval(""); // Or V8 keeps only the variables that a function uses.
  debugger;
}
function withOwnNames(board, JSON, Object, Array, Map, Set, Symbol, Error, limit, watched) {
  debugger;
}
plainly();
withOwnNames(grid);
`;

function nextFrame() {
  return new Promise((resolve) => {
    const listener = vscode.debug.onDidChangeActiveStackItem((item) => {
      if (!(item instanceof vscode.DebugStackFrame)) return;
      listener.dispose();
      resolve(item);
    });
  });
}

describe('a value in js-debug', () => {
  let frame;
  before(async () => {
    const file = inFolder('values.cjs');
    await vscode.workspace.fs.writeFile(file, Buffer.from(PROGRAM));
    const stopped = nextFrame();
    const configuration = { type: 'node', request: 'launch', name: 'values', program: file.fsPath };
    await vscode.debug.startDebugging(vscode.workspace.workspaceFolders[0], configuration);
    frame = await stopped;
  });
  after(() => vscode.debug.stopDebugging());

  itReads(
    () => frame,
    [
      'grid // with a comment',
      'grid;',
      'each(Boolean)',
      'each(BigInt)',
      'each((cell) => (cell ? "⬛" : "⬜"))',
      'each((cell) => (cell ? "\\\\" : "\\""))',
      'each((cell) => (cell ? ALIVE : DEAD))',
      'grid.map((row) => Float32Array.from(row))',
      'cells',
      'cells.flat()',
      'ROWS',
      'ROWS.join("\\n")',
      'flat',
      'Buffer.from(flat)',
      'live',
      'live.map(([y, x]) => ({ x, y }))',
      'keys',
      'byKey',
      'plainByKey',
      '{ ...grid }',
      'game',
      'new World().#board',
      'new World().#cells',
      'each((cell) => new Hidden(cell)).map((row) => row.map((cell) => cell.isAlive()))',
    ],
    [
      ['nowhere', 'notEvaluated', /nowhere is not defined/],
      ['grid[', 'notEvaluated', /SyntaxError/],
      ['undefined', 'noBoard'],
      ['globalThis', 'noBoard'],
      ['each', 'noBoard'],
      ['each((cell) => new Hidden(cell))', 'noStates'],
      ['[...grid, [0]]', 'ragged'],
      ['grid.concat(Array(2))', 'halfBuilt'],
      ['grid.map(() => Array(6))', 'halfBuilt'],
      ['circle', 'circular'],
      ['rowsToCome', 'iterator'],
      ['Array(2 ** 31)', 'tooLarge'],
      ['Array(1000).fill(new Uint8Array(1001))', 'tooLarge'],
    ],
  );

  it('gets 200×200 cells, also as objects', async () => {
    for (const expression of ['large', 'large.map((row) => row.map((alive) => ({ alive })))'])
      assert.equal(await fetchDrawing(frame, expression), largeBoard(200, 200));
  });

  it('gets long rows from a private field, page by page', async () =>
    assert.equal(await fetchDrawing(frame, 'new World().#large'), largeBoard(200, 3)));

  it('calls no getter, and takes nothing from an iterator', async () => {
    for (const expression of ['cells', 'game']) await fetchDrawing(frame, expression);
    const expression = 'reads + [...game.steps].length + [...rowsToCome].length';
    const { result } = await frame.session.customRequest('evaluate', { expression, frameId: frame.frameId });
    assert.equal(result, '28');
  });

  describe('where the program has its own JSON, Object and Map', () => {
    before(async () => {
      const stopped = nextFrame();
      await frame.session.customRequest('continue', { threadId: frame.threadId });
      frame = await stopped;
    });
    itReads(() => frame, ['board', 'cells', 'byKey'], []);
  });
});
