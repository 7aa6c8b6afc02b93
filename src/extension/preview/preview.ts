import * as vscode from 'vscode';
import type { Reading } from '../../core/formats/types';
import { isRunnable } from '../../core/life/rules/rule';
import { parseRule } from '../../core/life/rules/ruleText';
import { LOG } from '../../core/messages/previews';
import { RUN } from '../../core/messages/run';
import { type Choices, hasChosenEdges } from '../../core/operations/choices';
import type { Binding, FromPage, SavedState, ViewCommand } from '../../preview/protocol/host';
import type { Outcome, RunCommand, RunRequest, RunResults } from '../../preview/protocol/run';
import { sketchOf } from '../../preview/reports/sketch';
import { fileNameOf, isPattern } from '../documents';
import type { Readings } from '../readings';
import type { Drafts } from '../editing/drafts';
import { Drawing } from '../editing/drawing';
import { log } from '../log';
import { ProgramHost } from '../programs/programHost';
import { SECTION, settings } from '../settings';
import { isSameUri, nameOf } from '../uris';
import { Channel, type News } from './channel';
import { PreviewChoices } from './choices';
import { ComparisonSource } from './comparison';
import type { Renames } from './renames';
import { RuleFeed } from './ruleFeed';
import { readSavedState } from './savedState';
import { loadShell } from './shell';
import { PatternSource, type Target } from './source';
import { TextLink } from './textLink';
import { titleOf } from './title';
import { WrongCellProblems } from './wrongCells';

export type Report = Extract<FromPage, { type: 'status' }>;

export interface Surroundings {
  readonly extension: vscode.Uri;
  readonly readings: Readings;
  readonly renames: Renames;
  readonly drafts: Drafts;
}

/** The context keys that tick the walkthrough's steps. */
const MILESTONES = { generation: 'didPlay', event: 'didStepEvent', cell: 'didStepCell' } as const;

/** One preview, in a panel or a custom editor. It feeds the page its source; the run belongs to the page. */
export class Preview {
  source: PatternSource;
  isLocked = false;
  /** Whether it has left the seed, after which it no longer follows the active editor. */
  hasRun = false;
  focus?: 'board' | 'controls';
  hasSelection = false;
  /** The page's last word on the run. */
  report?: Report;
  /** What the page last stored. */
  saved?: SavedState;
  readonly channel: Channel;
  readonly comparison = new ComparisonSource((base) => {
    void this.run({ type: 'compare', base });
    this.sendBinding();
  });
  readonly program: ProgramHost = new ProgramHost(this);
  readonly choices = new PreviewChoices({
    format: (): Choices['format'] => this.surroundings.readings.formatOf(this.source.uri),
    canUse: (choices) => this.canUse(choices),
    changed: (): void => {
      this.sendSource();
      this.changed.fire('choices');
    },
  });
  readonly drawing: Drawing;
  readonly textLink: TextLink;
  private readonly ruleFeed: RuleFeed;
  private readonly wrongCells = new WrongCellProblems();
  private isPageReady = false;
  /** The stored comparison, which is taken up once the page is ready. */
  private comparedWith?: string;
  /** Set while the page has yet to be given this source. */
  private start?: Omit<SavedState, 'version' | 'binding'>;
  private readonly changed = new vscode.EventEmitter<
    'status' | 'focus' | 'selection' | 'text' | 'choices' | 'saved' | 'restart'
  >();
  readonly onDidChange = this.changed.event;

  constructor(
    readonly panel: vscode.WebviewPanel,
    target: Target,
    readonly isEditor: boolean,
    private readonly surroundings: Surroundings,
  ) {
    const { readings, extension } = surroundings;
    this.channel = new Channel(
      panel.webview,
      (message) => this.receive(message),
      (order, { text }) => log().warn(LOG.failed({ name: nameOf(this.source.uri), order, reason: text })),
    );
    this.drawing = new Drawing(this, surroundings);
    this.textLink = new TextLink(
      () => this.source,
      readings,
      (regions) => this.channel.send({ type: 'highlight', regions }),
    );
    this.ruleFeed = new RuleFeed(
      readings.ruleFiles,
      () => this.source.uri,
      () => this.sendSource(),
    );
    this.source = this.open(target);
    const subscriptions = vscode.Disposable.from(
      this.channel,
      this.drawing,
      this.textLink,
      this.comparison,
      this.ruleFeed,
      this.program,
      this.wrongCells,
      this.changed,
      readings.onDidChangeFormat((uri) => isSameUri(uri, this.source.uri) && this.sendSource()),
      vscode.workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration(SECTION) && this.onSettings(event),
      ),
      panel.onDidChangeViewState(() => !panel.visible && this.run({ type: 'stopPlaying' })),
    );
    panel.onDidDispose(() => {
      this.source.dispose();
      subscriptions.dispose();
    });
    loadShell(panel.webview, extension);
    // Once the page is on its way, the text is read while it loads.
    setTimeout(() => this.wholeReading());
  }

  /** Whether it shows whichever pattern is active. It stops once that would throw away something that the user did. */
  get follows(): boolean {
    const hasChoices = this.choices.current.rule !== undefined || hasChosenEdges(this.choices.current);
    const hasWork = this.hasRun || hasChoices || this.report?.status.difference !== undefined;
    return !this.isEditor && !this.isLocked && !hasWork && !this.program.uri && !this.source.range;
  }

  shows({ uri, range }: Target): boolean {
    return (
      isSameUri(uri, this.source.uri) &&
      !this.source.part?.isLost &&
      range?.start === this.source.range?.start &&
      range?.end === this.source.range?.end
    );
  }

  show(target: Target): void {
    this.source.dispose();
    this.comparison.dispose();
    this.ruleFeed.clear();
    this.program.dispose();
    this.channel.send({ type: 'highlight', regions: [] });
    this.source = this.open(target);
  }

  /** `report` is up to date when the answer comes. Play is done when it reaches a stop. */
  run(command: RunCommand): Promise<Outcome> {
    return this.channel.command(command);
  }

  request<Kind extends RunRequest['type']>(
    request: RunRequest & { type: Kind },
    token?: vscode.CancellationToken,
    progress?: (fraction: number) => void,
  ): Promise<RunResults[Kind]> {
    return this.channel.request<Kind>(request, token, progress);
  }

  /** From now on it stays with its pattern, and no longer follows the active editor. */
  keepPattern(): void {
    this.hasRun = true;
  }

  view(command: ViewCommand): void {
    this.channel.send({ type: 'view', command });
  }

  /** For a command after which the user's next keys are meant for the board. */
  takeFocus(): void {
    this.panel.reveal();
  }

  /** A dialog gives the focus back to the frame around the page, where no key reaches the board. */
  async keepingFocus<Result>(dialog: () => Promise<Result>): Promise<Result> {
    const wasActive = this.panel.active;
    try {
      return await dialog();
    } finally {
      if (wasActive) this.takeFocus();
    }
  }

  get binding(): Binding {
    const { uri, range, landmarks } = this.source;
    return {
      uri: uri.toString(),
      range,
      landmarks,
      isLocked: this.isLocked,
      renames: this.surroundings.renames.count,
      comparedWith: this.comparison.subject,
      overrides: { ...this.choices.stored, format: this.surroundings.readings.formatOf(uri) },
    };
  }

  /** Takes up a stored place and its choices. */
  restore(saved: SavedState): void {
    const { isLocked, overrides } = saved.binding;
    this.start = saved;
    this.comparedWith = saved.binding.comparedWith;
    this.isLocked = isLocked;
    this.choices.restore(overrides);
    this.changed.fire('choices');
    this.hasRun = Boolean(saved.generation) || Boolean(saved.events);
    if (overrides.format) this.surroundings.readings.readAs(this.source.uri, overrides.format);
  }

  noteSelection(hasSelection: boolean): void {
    this.hasSelection = hasSelection;
    this.changed.fire('selection');
  }

  setLocked(isLocked: boolean): void {
    this.isLocked = isLocked;
    this.sendBinding();
  }

  /** The choices with what is chosen elsewhere: the format for the whole document, and the engine in the settings. */
  private completed(choices: Choices): Choices {
    const format = this.surroundings.readings.formatOf(this.source.uri);
    return { ...choices, format, engine: choices.engine ?? settings().engine };
  }

  private async canUse(wanted: Choices): Promise<boolean> {
    if (wanted.rule !== undefined && !isRunnable(parseRule(wanted.rule))) await this.ruleFeed.want(wanted.rule);
    const trial = { type: 'tryChoices', choices: this.completed(wanted), ruleFiles: this.ruleFeed.found } as const;
    return (await this.run(trial)).outcome === 'done';
  }

  private open(target: Target): PatternSource {
    const { readings } = this.surroundings;
    const { speed, colouring } = settings();
    this.start = {
      speed: this.report?.status.speed ?? speed,
      colouring,
      isFollowing: true,
      isInspecting: this.report?.status.inspection !== undefined,
    };
    this.channel.hold();
    const source: PatternSource = new PatternSource(target, {
      replaced: () => {
        this.drawing.noteChange();
        this.sendSource();
        this.changed.fire('text');
      },
      renamed: (from) => {
        readings.readAs(source.uri, readings.formatOf(from));
        this.drawing.noteRename();
        void this.ruleFeed.fetch();
      },
      edited: (edits) => {
        this.drawing.noteChange();
        if (this.channel.isOpen) this.channel.send({ type: 'edit', ...this.drawing.link.latest, edits });
        if (source.range) this.sendBinding();
        this.changed.fire('text');
      },
      relocated: () => this.sendBinding(),
    });
    return source;
  }

  private sendSource(): void {
    const { uri, content, document } = this.source;
    const { binding, start } = this;
    if (this.isPageReady && content !== undefined) {
      const source = {
        ...this.drawing.link.latest,
        content,
        choices: this.completed(this.choices.current),
        memoryMb: settings().memoryMb,
        ruleFiles: this.ruleFeed.found,
        fileName: fileNameOf(uri, document?.languageId),
      };
      this.start = undefined;
      const reading = start && this.report === undefined && this.wholeReading();
      const sketch = reading ? sketchOf(source, reading, start) : undefined;
      if (start && sketch) this.channel.open({ type: 'sketch', sketch, colouring: start.colouring });
      this.channel.open({ type: 'source', source, binding, start: sketch ? undefined : start });
    }
    this.sendBinding();
  }

  /** The reading that the Problems view shares, if the preview shows all of a document. */
  private wholeReading(): Reading | undefined {
    const { document, range, content } = this.source;
    const isWhole = document && isPattern(document) && !range && typeof content === 'string';
    return isWhole ? this.surroundings.readings.of(document) : undefined;
  }

  private sendBinding(): void {
    const { source, binding } = this;
    if (!this.isEditor) this.panel.title = titleOf(source, this.isLocked);
    if (this.channel.isOpen)
      this.channel.send({
        type: 'binding',
        binding,
        cannotDraw: source.whyNotEditable?.text,
        whyGone: source.whyGone?.text,
      });
  }

  private onSettings(event: vscode.ConfigurationChangeEvent): void {
    const { speed, colouring } = settings();
    if (event.affectsConfiguration(`${SECTION}.speed`)) void this.run({ type: 'setSpeed', speed });
    if (event.affectsConfiguration(`${SECTION}.colouring`)) this.view({ type: 'colour', colouring });
    if (['engine', 'memoryLimit'].some((name) => event.affectsConfiguration(`${SECTION}.${name}`))) this.sendSource();
  }

  /** A page starts afresh after a reload of the window, and when its tab moves to another window. */
  private onReady(stored: unknown): void {
    const saved = readSavedState(stored);
    const { renames } = this.surroundings;
    const { speed, colouring } = settings();
    const wasReady = this.isPageReady;
    if (saved && renames.leadsTo(vscode.Uri.parse(saved.binding.uri), saved.binding.renames, this.source.uri))
      this.restore(saved);
    this.start ??= { speed, colouring, isFollowing: true, isInspecting: false };
    this.isPageReady = true;
    if (wasReady) this.channel.abandon({ outcome: 'failed', reason: RUN.restarted() });
    this.sendSource();
    if (wasReady) this.drawing.link.publish();
    if (wasReady) this.onRestart();
    else if (this.comparedWith)
      void vscode.commands.executeCommand(`${SECTION}.resumeComparing`, this, this.comparedWith);
  }

  private onRestart(): void {
    this.comparison.repeat();
    this.program.repeat();
    this.changed.fire('restart');
  }

  private receive(message: News): void {
    const name = nameOf(this.source.uri);
    switch (message.type) {
      case 'ready':
        return this.onReady(message.saved);
      case 'check':
        return void this.wrongCells.show(this.source, message.check);
      case 'saved':
        this.saved = message.state;
        return this.changed.fire('saved');
      case 'pen':
        return void (this.drawing.pen = message.state);
      case 'restarted':
        log().error(LOG.death({ name, cause: message.death.cause, detail: message.death.detail ?? '' }));
        return this.onRestart();
      case 'moved':
        return void vscode.commands.executeCommand('setContext', `${SECTION}.${MILESTONES[message.stride]}`, true);
      case 'focus':
        if (message.place && !this.focus) void this.source.checkFile();
        this.focus = message.place;
        return this.changed.fire('focus');
      case 'status': {
        const { motion, generation, seedGeneration, inspection, engine, place } = message.status;
        if (engine && engine !== this.report?.status.engine) log().info(LOG.engine({ name, engine, generation }));
        this.report = message;
        void this.ruleFeed.want(message.facts.ruleFileName);
        this.hasRun ||=
          motion === 'playing' ||
          (place.generation ?? generation) > seedGeneration ||
          (typeof inspection === 'object' && inspection.log.length > 0);
        return this.changed.fire('status');
      }
      case 'execute':
        return void vscode.commands.executeCommand(`${SECTION}.${message.command}`, this);
      case 'revealText':
        return void this.textLink.revealText(message.range);
      case 'revealRule':
        return void this.textLink.revealRule(this.report?.facts.ruleFileName ?? '', message);
      case 'programQuestion':
        return void this.program.answer(message);
      case 'revealProgram':
        return void this.program.reveal(message.line);
      case 'revealCell':
        return void this.textLink.revealCell(message.cell);
      case 'gesture':
        return void this.drawing.link.receive(message);
    }
  }
}
