import { setTimeout as wait } from 'node:timers/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { startEngine } from '../../core/engines/driving';
import type { Engine } from '../../core/engines/engine';
import { drawRows } from '../../core/formats/toolkit/rows';
import { placeOwnGrid } from '../../core/formats/toolkit/placing';
import { cropped } from '../../core/life/cells/cellOps';
import type { Cells } from '../../core/life/cells/cells';
import { drawTree } from '../../core/life/cells/raster';
import { areaOf } from '../../core/life/edges/topology';
import { gridSuffix } from '../../core/life/edges/topologyText';
import { bitLength, max, min, padded, type Rect, union } from '../../core/life/geometry';
import { livingCells } from '../../core/life/marks';
import { type Pattern, universeOf, withEdges } from '../../core/life/pattern';
import { randomBoard, randomBoardFault, seededRandom } from '../../core/life/random';
import { boundedGridOf, parseRuleAndGrid } from '../../core/life/ruleAndGrid';
import { hasMarks, LIFE } from '../../core/life/rules/rule';
import { finish } from '../../core/life/task';
import { COMMAND_HELP, COMMAND_OUTPUT, COMMAND_PROBLEMS, COMMAND_USAGE } from '../../core/messages/command';
import { formatCount } from '../../core/messages/numbers';
import { Refusal } from '../../core/messages/refusal';
import { readInput } from '../input';
import {
  atLeast,
  countOption,
  type EngineFlags,
  engineOptions,
  seconds,
  steppingCommand,
  refuseUsage,
} from '../options';
import { addProgramOptions, type ProgramFlags, withStepper } from '../programs';
import { ruleFinder } from '../ruleFiles';
import { print } from '../terminal';

/** An engine, or a learner's program. */
type Shown = Pick<Engine, 'generation' | 'cells' | 'draw' | 'population' | 'bounds'>;

interface Flags extends EngineFlags, ProgramFlags {
  readonly steps?: bigint;
  readonly delay?: number;
  readonly width?: number;
  readonly height?: number;
  readonly alives?: number;
  readonly seed?: number;
}

const STEPS_WHEN_PIPED = 100n;
const USUAL_SIZE = { width: 60, height: 20 } as const;
const USUAL_DELAY = 0.1;
const LARGEST_PRINTED_BOARD = 25_000_000n;
const ESCAPES = {
  home: '\x1b[H',
  clear: '\x1b[2J',
  clearLine: '\x1b[K',
  clearBelow: '\x1b[J',
  hideCursor: '\x1b[?25l',
  showCursor: '\x1b[?25h',
};

function randomSeed(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError(COMMAND_USAGE.wholeNumber());
  return Number(BigInt.asIntN(32, BigInt(text)));
}

export function addTo(program: Command): void {
  addProgramOptions(steppingCommand(program, 'play [file]', COMMAND_HELP.play()))
    .addOption(countOption('--steps <n>', COMMAND_HELP.playSteps()))
    .option('--delay <seconds>', COMMAND_HELP.playDelay(), seconds)
    .option('--width <cells>', COMMAND_HELP.playWidth(), atLeast(1))
    .option('--height <cells>', COMMAND_HELP.playHeight(), atLeast(1))
    .option('--alives <cells>', COMMAND_HELP.playAlives(), atLeast(0))
    .option('--seed <number>', COMMAND_HELP.playSeed(), randomSeed)
    .action(play);
}

function boardText(engine: Shown, area: Rect): string {
  if (area.width * area.height > LARGEST_PRINTED_BOARD)
    throw new Refusal(COMMAND_PROBLEMS.boardTooLarge({ count: LARGEST_PRINTED_BOARD }));
  return `${[...drawRows(cropped(engine.cells(), area), area, { alive: '#', dead: '.', separator: '' }, true)].join('\n')}\n`;
}

/** Zooms out until the area fits the terminal. */
function screenText(engine: Shown, area: Rect): string {
  const [columns, rows] = [BigInt(process.stdout.columns || 80), BigInt(Math.max(2, process.stdout.rows || 24) - 1)];
  const shift = bitLength(max((area.width - 1n) / columns, (area.height - 1n) / rows));
  const [width, height] = [
    min(columns, ((area.width - 1n) >> BigInt(shift)) + 1n),
    min(rows, ((area.height - 1n) >> BigInt(shift)) + 1n),
  ].map(Number);
  const samples = engine.draw({ left: area.left, top: area.top, width, height, shift });
  const lines = Array.from({ length: height }, (_, y) =>
    Array.from(samples.subarray(y * width, (y + 1) * width), (density) => (density > 0 ? '#' : '.')).join(''),
  );
  const status = { generation: formatCount(engine.generation), population: formatCount(engine.population()), shift };
  lines.push(shift > 0 ? COMMAND_OUTPUT.scaledStatus(status) : COMMAND_OUTPUT.status(status));
  return ESCAPES.home + lines.join(`${ESCAPES.clearLine}\n`) + ESCAPES.clearBelow;
}

function randomPattern(flags: Flags, command: Command): Pattern {
  const { rule, grid: named } = parseRuleAndGrid(flags.rule ?? LIFE.text, ruleFinder(undefined, flags.rules));
  const namedGrid = flags.edges === 'plane' ? undefined : boundedGridOf(named);
  const { width = namedGrid?.width || USUAL_SIZE.width, height = namedGrid?.height || USUAL_SIZE.height } = flags;
  const { alives = Math.round((width * height) / 3), seed } = flags;
  const fault = randomBoardFault(width, height, alives);
  if (fault) refuseUsage(command, fault.text);
  if (namedGrid && (width > (namedGrid.width || width) || height > (namedGrid.height || height)))
    throw new Refusal(COMMAND_PROBLEMS.soupBeyondGrid({ width, height, grid: gridSuffix(namedGrid) }));
  const board = randomBoard(width, height, alives, seed === undefined ? Math.random : seededRandom(seed));
  const pattern = { ...board, rule, grid: named ? namedGrid && placeOwnGrid(namedGrid, true) : board.grid };
  return flags.edges ? withEdges(pattern, flags.edges) : pattern;
}

async function play(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const pattern = file === undefined ? randomPattern(flags, command) : (await readInput(file, flags)).pattern;
  if (flags.program !== undefined)
    return withStepper(flags.program, pattern, flags, (stepper) =>
      animate(pattern, flags, stepper, () => stepper.step()),
    );
  const engine = startEngine(universeOf(pattern), engineOptions(flags));
  const shown = hasMarks(pattern.rule) ? livingIn(engine, pattern) : engine;
  return animate(pattern, flags, shown, () => finish(engine.advance(1n)));
}

/** The terminal has two symbols, so History's marks are left out. */
function livingIn(engine: Engine, { rule }: Pattern): Shown {
  const cells = (): Cells => livingCells({ cells: engine.cells(), rule });
  return {
    get generation(): bigint {
      return engine.generation;
    },
    cells,
    draw: (viewport) => drawTree(cells(), viewport),
    population: () => cells().population,
    bounds: () => cells().bounds,
  };
}

async function animate(pattern: Pattern, flags: Flags, engine: Shown, advance: () => unknown): Promise<void> {
  const { isTTY } = process.stdout;
  const { steps = isTTY ? undefined : STEPS_WHEN_PIPED, delay = isTTY ? USUAL_DELAY : 0 } = flags;
  if (isTTY) {
    process.on('exit', () => process.stdout.write(`${ESCAPES.showCursor}\n`));
    process.prependListener('SIGINT', () => process.exit(0));
    await print(ESCAPES.hideCursor + ESCAPES.clear);
  }
  const board = areaOf(pattern.grid);
  // On the plane the window only grows, so that what moves is seen to move.
  let window: Rect | undefined;
  for (let step = 0n; ; step++) {
    const bounds = engine.bounds();
    if (bounds) window = union(window, padded(bounds, 1n));
    const area = (board && board.width * board.height <= LARGEST_PRINTED_BOARD ? board : window) ?? {
      left: 0n,
      top: 0n,
      width: 1n,
      height: 1n,
    };
    await print(isTTY ? screenText(engine, area) : `${step > 0n ? '\n' : ''}${boardText(engine, area)}`);
    if (step === steps) return;
    await wait(delay * 1000);
    await advance();
  }
}
