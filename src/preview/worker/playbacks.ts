import type { CodeChange } from '../../core/judging/summary';
import { type Pattern, universeOf } from '../../core/life/pattern';
import type { Playback } from '../../core/simulation/playback';
import { ProgramBoards } from './programBoards';
import type { RecordedBoards } from './recordedBoards';
import type { RemoteRunner } from './remoteRunner';

/** Where a run's boards come from when no engine makes them: a learner's program, or else the text's recording. */
export class Playbacks {
  /** Set when the text has several boards. */
  recorded?: RecordedBoards;
  /** Set while a learner's program takes the steps. */
  runner?: RemoteRunner;

  /** `inUse` gives what the run is playing. */
  constructor(private readonly inUse: () => Playback | undefined) {}

  /** The boards of the learner's program, while the run plays those. */
  get programmed(): ProgramBoards | undefined {
    const playback = this.inUse();
    return playback instanceof ProgramBoards ? playback : undefined;
  }

  /** The boards on the timeline, if a program made them, here or elsewhere. */
  get checked(): ProgramBoards | RecordedBoards | undefined {
    return this.programmed ?? this.recorded;
  }

  /** A recording's populations are known ahead. */
  get graph(): RecordedBoards['graph'] | undefined {
    return this.runner ? undefined : this.recorded?.graph;
  }

  useRunner(runner: RemoteRunner | undefined): void {
    this.runner?.stop();
    this.runner = runner;
  }

  noteCodeChange(change: CodeChange | undefined): void {
    if (this.runner) this.runner.change = change;
    this.programmed?.noteCodeChange();
  }

  /** What a program has worked out stays good for as long as it and the seed stay the same. */
  choose(seed: Pattern, isSameSeed: boolean, recorded: RecordedBoards | undefined): Playback | undefined {
    const { runner, programmed } = this;
    if (!runner) return recorded;
    return isSameSeed && programmed?.runner === runner ? programmed : new ProgramBoards(runner, universeOf(seed));
  }
}
