import { type Command, InvalidArgumentError } from 'commander';
import { startEngine } from '../../core/engines/driving';
import type { Engine } from '../../core/engines/engine';
import { placeOwnGrid } from '../../core/formats/reading/placing';
import type { Cells } from '../../core/life/cells/cells';
import { drawTree } from '../../core/life/cells/raster';
import { gridSuffix } from '../../core/life/edges/topologyText';
import { livingCells } from '../../core/life/marks';
import { type Pattern, universeOf, withEdges } from '../../core/life/pattern';
import { randomBoard, randomBoardFault, seededRandom } from '../../core/life/random';
import { boundedGridOf, parseRuleAndGrid } from '../../core/life/ruleAndGrid';
import { hasMarks, LIFE } from '../../core/life/rules/rule';
import { finish } from '../../core/life/task';
import { Refusal } from '../../core/messages/refusal';
import { COMMAND_HELP, COMMAND_PROBLEMS, COMMAND_USAGE } from '../../core/messages/topics/command';
import { animate, type Animated } from '../animation';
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

interface PlayFlags extends EngineFlags, ProgramFlags {
  readonly steps?: bigint;
  readonly delay?: number;
  readonly width?: number;
  readonly height?: number;
  readonly alives?: number;
  readonly seed?: number;
}

const USUAL_SIZE = { width: 60, height: 20 } as const;
const USUAL_DENSITY = 1 / 3;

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

function randomPattern(flags: PlayFlags, command: Command): Pattern {
  const { rule, grid: named } = parseRuleAndGrid(flags.rule ?? LIFE.text, ruleFinder(undefined, flags.rules));
  const namedGrid = flags.edges === 'plane' ? undefined : boundedGridOf(named);
  const { width = namedGrid?.width || USUAL_SIZE.width, height = namedGrid?.height || USUAL_SIZE.height } = flags;
  const { alives = Math.round(width * height * USUAL_DENSITY), seed } = flags;
  const fault = randomBoardFault(width, height, alives);
  if (fault) refuseUsage(command, fault.text);
  if (namedGrid && (width > (namedGrid.width || width) || height > (namedGrid.height || height)))
    throw new Refusal(COMMAND_PROBLEMS.soupBeyondGrid({ width, height, grid: gridSuffix(namedGrid) }));
  const board = randomBoard(width, height, alives, seed === undefined ? Math.random : seededRandom(seed));
  const pattern = { ...board, rule, grid: named ? namedGrid && placeOwnGrid(namedGrid, true) : board.grid };
  return flags.edges ? withEdges(pattern, flags.edges) : pattern;
}

async function play(file: string | undefined, flags: PlayFlags, command: Command): Promise<void> {
  const pattern = file === undefined ? randomPattern(flags, command) : (await readInput(file, flags)).pattern;
  if (flags.program !== undefined)
    return withStepper(flags.program, pattern, flags, (stepper) =>
      animate(pattern, flags, stepper, () => stepper.step()),
    );
  const engine = startEngine(universeOf(pattern), engineOptions(flags));
  const shown = hasMarks(pattern.rule) ? livingIn(engine, pattern) : engine;
  return animate(pattern, flags, shown, () => finish(engine.advance(1n)));
}

/** The terminal has two symbols, so a rule's marks are left out. */
function livingIn(engine: Engine, { rule }: Pattern): Animated {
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
