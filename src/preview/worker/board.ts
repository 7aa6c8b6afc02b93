import { Escapes } from '../../core/analysis/escapes';
import type { EngineOptions } from '../../core/engines/auto';
import { sameCells } from '../../core/life/cells/cellOps';
import { Cells } from '../../core/life/cells/cells';
import { drawTree, type Samples, type Viewport } from '../../core/life/cells/raster';
import type { Rect } from '../../core/life/geometry';
import { type Pattern, patternOf, universeOf } from '../../core/life/pattern';
import { sameRule } from '../../core/life/rules/rule';
import { Refusal } from '../../core/messages/refusal';
import { RUN } from '../../core/messages/run';
import type { Facts, Move, RunCommand, Source, Status } from '../protocol/run';
import type { Start } from '../protocol/worker';
import { factsOf, type Loaded } from '../reports/facts';
import { type Ended, type Place, Run, type RunListener } from '../../core/simulation/run';
import type { Clock } from '../../core/simulation/scheduler';
import { Simulation } from '../../core/simulation/simulation';
import { FASTEST, rateOf, stepOf } from '../../core/simulation/speed';
import { NO_STOPS } from '../../core/simulation/stops';
import { Comparison } from './comparison';
import { canStep, chosenEdges, load, tryChoices, withUsableEngine } from './loading';
import { Playbacks } from './playbacks';
import { RecordedBoards } from './recordedBoards';
import type { RemoteRunner } from './remoteRunner';
import type { Subject } from './requests';

/** One file's pattern and its run, kept up with the text. There is no run until the text has a rule that we can step. */
export class Board {
  run?: Run;
  source!: Source;
  facts!: Facts;
  readonly playbacks: Playbacks = new Playbacks(() => this.run?.simulation.playback);
  /** Rises whenever the seed changes. */
  seedVersion = 0;
  /** Whether the seed last changed by a gesture on the board. */
  isJustDrawn = false;
  private escapes?: Escapes;
  private comparison?: Comparison;
  private shown: Loaded = { problems: [], inForce: {}, suspended: {} };
  private options!: EngineOptions;
  private isHeadingForMistake = false;
  /** A run's settings outlive it. */
  private settings: Pick<Run, 'speed' | 'isInspecting' | 'stops'>;

  constructor(
    private readonly start: Start,
    private readonly clock: Clock,
    private readonly listener: RunListener,
  ) {
    this.settings = { speed: start.speed, isInspecting: start.isInspecting, stops: NO_STOPS };
  }

  get seed(): Pattern {
    return this.shown.pattern ?? patternOf(Cells.EMPTY);
  }

  get generation(): bigint {
    return this.run?.simulation.generation ?? this.seed.generation;
  }

  get hasLeftSeed(): boolean {
    return this.generation > this.seed.generation;
  }

  get cells(): Cells {
    return this.run?.simulation.engine.cells() ?? this.seed.cells;
  }

  get population(): bigint {
    return this.run?.simulation.engine.population() ?? this.seed.cells.population;
  }

  get bounds(): Rect | undefined {
    // An engine's bounds leave out History's marks, but whoever opens a file wants to see those too.
    return this.hasLeftSeed ? this.run?.simulation.engine.bounds() : this.seed.cells.bounds;
  }

  /** The pattern that the board is compared with just now. Comparing every frame would slow a large pattern down. */
  get compared(): ReturnType<Comparison['against']> | undefined {
    const { comparison, run } = this;
    const applies = comparison?.base.isEarlierSeed ? !this.hasLeftSeed : !run || run.motion === 'paused';
    return applies
      ? comparison?.against(this.hasLeftSeed ? this.cells : this.seed.cells, this.shown, this.source.origin)
      : undefined;
  }

  /** The bounds without the ships that are flying away. Undefined if there are more than that many. */
  homeBounds(mostShips: number): Rect | undefined {
    this.escapes ??= new Escapes(this.options);
    return this.run ? this.escapes.homeBounds(this.run.simulation.present(), mostShips) : this.bounds;
  }

  draw(viewport: Viewport): Samples {
    return this.run?.simulation.engine.draw(viewport) ?? drawTree(this.seed.cells, viewport);
  }

  subject(): Subject {
    if (!this.shown.pattern) throw new Refusal(RUN.unreadable());
    return {
      seed: this.seed,
      present: { ...this.seed, ...this.run?.simulation.present() },
      reading: this.shown.reading,
      options: this.options,
    };
  }

  load(source: Source): void {
    const latest = load(source);
    // A typo in the rule, like any other error, leaves the last good board.
    const isCurrent = canStep(latest) || (latest.pattern !== undefined && !this.run);
    const shown = withUsableEngine(isCurrent ? latest : this.shown, source);
    const options = {
      choice: shown.inForce.engine ?? 'auto',
      memoryBytes: source.memoryMb * 2 ** 20,
      now: this.clock.now,
    };
    const { pattern, reading } = shown;
    const isNew = canStep(latest);
    const recorded = isNew
      ? reading?.recording && new RecordedBoards(reading.recording, reading)
      : this.playbacks.recorded;
    if (pattern && canStep(shown)) this.runFrom(pattern, options, recorded);
    if (pattern && !isSameSeed(this.seed, pattern)) {
      this.seedVersion++;
      this.isJustDrawn = source.isDrawn && source.revision !== this.facts?.revision;
      this.escapes = undefined;
    }
    if (isNew) this.playbacks.useRecording(recorded);
    if (isNew) recorded?.verify(options, chosenEdges(shown.inForce), this.clock, () => this.takeVerdict(recorded));
    this.source = source;
    this.shown = shown;
    this.options = options;
    this.facts = factsOf(source, isCurrent ? shown : latest, shown);
  }

  dispose(): void {
    this.playbacks.useRecording(undefined);
    this.run?.pause();
  }

  /** Without a runner, the engines step again. */
  useRunner(runner: RemoteRunner | undefined): void {
    this.playbacks.useRunner(runner);
    if (this.run) this.runFrom(this.seed, this.options, this.playbacks.recorded);
  }

  obey(command: Exclude<RunCommand, { type: 'useProgram' }>, ended: Ended): void {
    const { run } = this;
    const settings = run ?? this.settings;
    switch (command.type) {
      case 'setSpeed':
      case 'changeSpeed': {
        const speed = command.type === 'setSpeed' ? command.speed : settings.speed + command.by;
        settings.speed = Math.max(0, Math.min(FASTEST, speed));
        break;
      }
      case 'setStops':
        settings.stops = command.stops;
        break;
      case 'inspect':
      case 'toggleInspector':
        settings.isInspecting = command.type === 'inspect' ? command.isOn : !settings.isInspecting;
        if (!settings.isInspecting && run?.motion === 'strolling') run.pause();
        break;
      case 'compare':
        this.comparison = command.base && new Comparison(command.base);
        break;
      case 'tryChoices':
        tryChoices({ ...this.source, choices: command.choices, ruleFiles: command.ruleFiles }, this.source.choices);
        break;
      case 'goToMistake': {
        const { recorded, checked } = this.playbacks;
        this.isHeadingForMistake = recorded?.check.state === 'working';
        if (run && checked?.check.firstWrong) return run.goTo(checked.check.firstWrong, ended);
        break;
      }
      case 'pause':
        run?.pause();
        break;
      case 'stopPlaying':
        run?.stopPlaying();
        break;
      default:
        if (!run)
          throw this.shown.pattern
            ? new Refusal(RUN.cannotStep({ reason: this.facts.ruleInWords }))
            : new Refusal(RUN.unreadable());
        return move(run, command, ended);
    }
    ended('done');
  }

  status(): Omit<Status, 'rests'> {
    const { run, seed, generation } = this;
    const { speed, isInspecting } = run ?? this.settings;
    const { steps = 0n, events = 0 } = run?.place ?? {};
    return {
      motion: run?.motion ?? 'paused',
      generation,
      seedGeneration: seed.generation,
      furthest: run?.simulation.furthest ?? generation,
      place: run
        ? { generation: seed.generation + steps, events }
        : { generation: this.start.generation, events: this.start.events },
      last: run?.simulation.playback?.last,
      population: this.population,
      engine: run?.simulation.playback ? undefined : run?.simulation.engine.name,
      speed,
      pace: { rate: rateOf(speed), step: stepOf(speed) },
      progress: run?.progress,
      verdict: run?.fate.verdict,
      stopReason: run?.stopReason,
      inspection: isInspecting ? this.inspection() : undefined,
      difference: this.compared?.difference,
    };
  }

  private inspection(): Status['inspection'] {
    const { run } = this;
    if (!run) return RUN.nothingToInspect().text;
    if (run.motion === 'playing' || run.target) return RUN.pauseToInspect().text;
    return run.inspector.objection?.text ?? run.inspector.walk.inspect();
  }

  private takeVerdict(recorded: RecordedBoards): void {
    const { firstWrong } = recorded.check;
    const pattern = recorded.placed(this.seed);
    this.runFrom(pattern, this.options, recorded);
    [this.shown, this.facts] = [
      { ...this.shown, pattern },
      { ...this.facts, grid: pattern.grid },
    ];
    if (this.isHeadingForMistake && firstWrong) this.run?.goTo(firstWrong);
    this.isHeadingForMistake = false;
    this.listener.changed();
  }

  private runFrom(seed: Pattern, options: EngineOptions, recorded?: RecordedBoards): void {
    const isKept = isSameSeed(this.seed, seed);
    const playback = this.playbacks.choose(seed, isKept, recorded);
    const old = this.run;
    if (old && options.choice === this.options.choice && options.memoryBytes === this.options.memoryBytes) {
      const isSame = isKept && playback === old.simulation.playback;
      return isSame ? undefined : old.reseed(universeOf(seed), playback);
    }
    const { speed, isInspecting, stops } = old ?? this.settings;
    const run = new Run(new Simulation(universeOf(seed), options, playback), speed, this.clock, this.listener);
    const { generation = seed.generation, events = 0 } = this.start;
    const place: Place = old?.place ?? { steps: generation - seed.generation, events };
    const wasPlaying = old?.motion === 'playing';
    old?.pause();
    this.run = Object.assign(run, { isInspecting, stops });
    run.resume(place, wasPlaying);
  }
}

function move(run: Run, command: Move, ended: Ended): void {
  const pause = (): void => {
    run.pause();
    ended('done');
  };
  switch (command.type) {
    case 'play':
      return run.play(command.toStop, ended);
    case 'togglePlay':
      return run.motion === 'playing' || run.progress !== undefined ? pause() : run.play(false, ended);
    case 'toggleStroll':
      run.isInspecting = true;
      return run.motion === 'strolling' ? pause() : run.stroll(ended);
    case 'step':
      run.isInspecting ||= command.stride !== 'generation';
      return run.step(command.stride, command.direction, ended);
    case 'stepOut':
      return run.stepOut(ended);
    case 'runToCell':
      run.isInspecting = true;
      return run.runToCell(command.cell, ended);
    case 'goTo':
      return run.goTo(command.generation, ended);
    case 'reset':
      return run.reset(ended);
    case 'reverse':
      return run.reverse(ended);
  }
}

/** Typing in a comment need not disturb the run. */
function isSameSeed(a: Pattern, b: Pattern): boolean {
  return (
    a.generation === b.generation &&
    sameRule(a.rule, b.rule) &&
    JSON.stringify(a.grid) === JSON.stringify(b.grid) &&
    sameCells(a.cells, b.cells)
  );
}
