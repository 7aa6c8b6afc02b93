import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { findDebuggers } from '../support/debuggers.mjs';
import { LIFE, median, printTable, saved } from './measure';

const RUNS = Number(process.env.LIFE_BENCH_RUNS ?? 5);
const MOST_SECONDS = 2;
const MOST_RUNS_BEFORE_SHRINKING = 60;
/** This one has NumPy. */
const { python } = findDebuggers();

/** In each program, `less` is what is taken off the sum of nine cells. With 0 the cell counts itself. */
const inPython = (less, sizes = 'len(board), len(board[0])') => `
def step(board):
    rows, columns = ${sizes}
    def next_state(r, c):
        alive = board[r][c]
        count = sum(board[(r + a) % rows][(c + b) % columns] for a in (-1, 0, 1) for b in (-1, 0, 1)) - ${less}
        return int(count == 3 or (alive == 1 and count == 2))
    return [[next_state(r, c) for c in range(columns)] for r in range(rows)]
`;
const withOwnSize = (less) => `ROWS = 100\nCOLUMNS = 100\n${inPython(less, 'ROWS, COLUMNS')}`;
const inNumPy = (less) => `
import numpy as np

def step(alive):
    count = sum(np.roll(alive, (a, b), (0, 1)) for a in (-1, 0, 1) for b in (-1, 0, 1)) - ${less}
    return ((count == 3) | ((alive == 1) & (count == 2))).astype(alive.dtype)
`;
const inJavaScript = (less) => `
function step(board) {
  return board.map((cells, r) => cells.map((alive, c) => {
    let count = -${less};
    for (const a of [-1, 0, 1]) for (const b of [-1, 0, 1]) count += board[r + a]?.[c + b] ?? 0;
    return Number(count === 3 || (alive === 1 && count === 2));
  }));
}
`;
const VERSIONS = { Right: 'alive', Wrong: '0' };

/** The time of a wrong verdict would mean nothing, so that ends the benchmark. */
function seconds(version, ...args) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(LIFE[0], [LIFE[1], 'test', '--json', ...args], { encoding: 'utf8' });
  const time = (performance.now() - start) / 1000;
  const { ok, mistake } = JSON.parse(stdout || '{}');
  if (version === 'Right' ? !ok : mistake?.cause !== 'counts-itself') throw new Error(`${args}: ${stdout}${stderr}`);
  return time;
}

const FUNCTIONS = [
  ['Python, lists', 'lists.py', inPython],
  ['Python, lists of 100×100 in constants', 'sized.py', withOwnSize],
  ['Python, NumPy', 'arrays.py', inNumPy],
  ['JavaScript', 'step.js', inJavaScript],
];
printTable(
  `life test on a function, the whole process with shrinking. The aim is at most ${MOST_SECONDS} s.`,
  ['Function', ...Object.keys(VERSIONS), 'Within the aim'],
  FUNCTIONS.map(([title, name, program]) => {
    const times = Object.entries(VERSIONS).map(([version, less]) => {
      const file = saved(name, program(less));
      return median(Array.from({ length: RUNS }, () => seconds(version, '--python', python, file)));
    });
    return [title, ...times.map((time) => `${time.toFixed(2)} s`), Math.max(...times) <= MOST_SECONDS ? 'yes' : 'no'];
  }),
);

const log = saved('inputs.txt', '');
const asCommand = (less) => `${inPython(less)}
import sys
numbers = sys.stdin.read().split()
with open(sys.argv[1], "a") as log:
    print(*numbers, file=log)
rows, columns, *cells = map(int, numbers)
for row in step([cells[r * columns:(r + 1) * columns] for r in range(rows)]):
    print(*row)
`;

/** The trial boards are the same at every test, so whatever the right program was not handed comes from shrinking. */
let trialInputs;
printTable(
  `life test -- COMMAND, in Python. The aim is at most ${MOST_RUNS_BEFORE_SHRINKING} runs before shrinking.`,
  ['Program', 'Runs before shrinking', 'Runs while shrinking', 'Time'],
  Object.entries(VERSIONS).map(([version, less]) => {
    fs.writeFileSync(log, '');
    const time = seconds(version, '--', python, saved('command.py', asCommand(less)), log);
    const inputs = fs.readFileSync(log, 'utf8').trim().split('\n');
    trialInputs ??= new Set(inputs);
    const trials = inputs.filter((input) => trialInputs.has(input)).length;
    return [version, trials, inputs.length - trials, `${time.toFixed(2)} s`];
  }),
);
