/** Shows one generation after another: in place on a terminal, and as a recording in a pipe. */
import { setTimeout as wait } from 'node:timers/promises';
import type { Engine } from '../core/engines/engine';
import { drawRows } from '../core/formats/rows/rows';
import { cropped } from '../core/life/cells/cellOps';
import { areaOf } from '../core/life/edges/topology';
import { bitLength, max, min, padded, type Rect, union } from '../core/life/geometry';
import type { Pattern } from '../core/life/pattern';
import { Refusal } from '../core/messages/refusal';
import { COMMAND_OUTPUT, COMMAND_PROBLEMS } from '../core/messages/topics/command';
import { formatCount } from '../core/messages/values';
import { print } from './terminal';

/** An engine, or a learner's program. */
export type Animated = Pick<Engine, 'generation' | 'cells' | 'draw' | 'population' | 'bounds'>;

const STEPS_WHEN_PIPED = 100n;
const USUAL_DELAY_SECONDS = 0.1;
const USUAL_TERMINAL = { columns: 80, rows: 24 } as const;
const LARGEST_PRINTED_BOARD = 25_000_000n;
const ONE_CELL: Rect = { left: 0n, top: 0n, width: 1n, height: 1n };
const SYMBOLS = { alive: '#', dead: '.', separator: '' } as const;
const ESCAPES = {
  home: '\x1b[H',
  clear: '\x1b[2J',
  clearLine: '\x1b[K',
  clearBelow: '\x1b[J',
  hideCursor: '\x1b[?25l',
  showCursor: '\x1b[?25h',
};

const isPrintable = ({ width, height }: Rect): boolean => width * height <= LARGEST_PRINTED_BOARD;

function boardText(animated: Animated, area: Rect): string {
  if (!isPrintable(area)) throw new Refusal(COMMAND_PROBLEMS.boardTooLarge({ count: LARGEST_PRINTED_BOARD }));
  const rows = drawRows(cropped(animated.cells(), area), area, SYMBOLS, true);
  return `${[...rows].join('\n')}\n`;
}

/** Zooms out until the area fits the terminal, whose last row is for the status. */
function screenText(animated: Animated, area: Rect): string {
  const columns = BigInt(process.stdout.columns || USUAL_TERMINAL.columns);
  const rows = BigInt(Math.max(1, (process.stdout.rows || USUAL_TERMINAL.rows) - 1));
  const shift = bitLength(max((area.width - 1n) / columns, (area.height - 1n) / rows));
  const width = Number(min(columns, ((area.width - 1n) >> BigInt(shift)) + 1n));
  const height = Number(min(rows, ((area.height - 1n) >> BigInt(shift)) + 1n));
  const samples = animated.draw({ left: area.left, top: area.top, width, height, shift });
  const lines = Array.from({ length: height }, (_, y) => {
    const row = samples.subarray(y * width, (y + 1) * width);
    return Array.from(row, (density) => (density > 0 ? SYMBOLS.alive : SYMBOLS.dead)).join('');
  });
  const status = {
    generation: formatCount(animated.generation),
    population: formatCount(animated.population()),
    shift,
  };
  lines.push(shift > 0 ? COMMAND_OUTPUT.scaledStatus(status) : COMMAND_OUTPUT.status(status));
  return ESCAPES.home + lines.join(`${ESCAPES.clearLine}\n`) + ESCAPES.clearBelow;
}

async function takeOverTerminal(): Promise<void> {
  process.on('exit', () => process.stdout.write(`${ESCAPES.showCursor}\n`));
  // Ctrl+C is the usual way to end an animation, so it is no failure.
  process.prependListener('SIGINT', () => process.exit(0));
  await print(ESCAPES.hideCursor + ESCAPES.clear);
}

/** `advance` takes `animated` one generation on. The delay is in seconds. */
export async function animate(
  { grid }: Pattern,
  pace: { readonly steps?: bigint; readonly delay?: number },
  animated: Animated,
  advance: () => unknown,
): Promise<void> {
  const { isTTY } = process.stdout;
  const { steps = isTTY ? undefined : STEPS_WHEN_PIPED, delay = isTTY ? USUAL_DELAY_SECONDS : 0 } = pace;
  if (isTTY) await takeOverTerminal();
  const board = areaOf(grid);
  // On the plane the window only grows, so that what moves is seen to move.
  let window: Rect | undefined;
  for (let step = 0n; ; step++) {
    const bounds = animated.bounds();
    if (bounds) window = union(window, padded(bounds, 1n));
    const area = board && isPrintable(board) ? board : (window ?? ONE_CELL);
    const blankLine = step > 0n ? '\n' : '';
    await print(isTTY ? screenText(animated, area) : blankLine + boardText(animated, area));
    if (step === steps) return;
    await wait(delay * 1000);
    await advance();
  }
}
