/** Shows each step of an exercise as a test. Finding them reads the text; only running one runs the code. */
import * as vscode from 'vscode';
import { EXERCISE_LABELS } from '../../core/messages/exercise';
import { printable } from '../../core/messages/printable';
import { messageOf } from '../../core/messages/refusal';
import { checkStep, EXERCISE_NAME, functionOf, type Step, STEPS, titleOf } from '../../programs/exercise/steps';
import { Listing } from '../../programs/listing';
import { type Mistake, mistakeIn, mistakeLines } from '../../programs/mistake';
import { languageOf } from '../../programs/runner';
import { withoutIcons } from '../notifications';
import { SECTION } from '../settings';
import { nameOf, pathWithin, uriKey } from '../uris';
import { launchProgram, saveProgram } from './launching';

const REMEMBERED = 'exercises';
const LONGEST_EXERCISE_LINES = 2000;

const lineRange = (line: number): vscode.Range => new vscode.Range(line - 1, 0, line - 1, 0);

function testMessageOf(mistake: Mistake, uri: vscode.Uri, step: vscode.TestItem): vscode.TestMessage {
  // A plain string is shown as text, in the editor's font, which keeps the board square.
  const message = new vscode.TestMessage(mistakeLines(mistake).join('\n'));
  message.location = new vscode.Location(uri, mistake.line ? lineRange(mistake.line) : (step.range ?? lineRange(1)));
  return message;
}

/** Each step has a process of its own, so that one that hangs takes no other with it. */
async function mistakeOfStep(
  uri: vscode.Uri,
  step: Step,
  token: vscode.CancellationToken,
): Promise<Mistake | undefined> {
  const runner = await launchProgram(uri, token);
  try {
    return await checkStep(runner, step);
  } finally {
    runner.stop();
  }
}

export class ExerciseTests implements vscode.Disposable {
  /** Made for the first exercise, since it brings the Testing view into the activity bar. */
  private controller?: vscode.TestController;
  private readonly passed = new WeakSet<vscode.TestItem>();
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.discover(document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.discover(document)),
    vscode.workspace.onDidDeleteFiles(({ files }) => this.forget(files)),
    vscode.workspace.onDidRenameFiles(({ files }) => this.forget(files.map(({ oldUri }) => oldUri))),
  );

  /** An exercise may have any name, so `store` keeps those that have been seen, to find them again after a restart. */
  constructor(private readonly store: vscode.Memento) {
    for (const document of vscode.workspace.textDocuments) this.discover(document);
    for (const name of this.remembered) {
      const uri = vscode.Uri.parse(name);
      vscode.workspace.openTextDocument(uri).then(
        (document) => this.discover(document),
        () => this.forget([uri]),
      );
    }
  }

  /** Opens the Testing view at the exercise's first step. */
  async reveal(document: vscode.TextDocument): Promise<void> {
    this.discover(document);
    const first = this.controller?.items.get(uriKey(document.uri))?.children.get(STEPS[0]);
    if (first) await vscode.commands.executeCommand('vscode.revealTestInExplorer', first);
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.controller?.dispose();
  }

  private get remembered(): string[] {
    return this.store.get<string[]>(REMEMBERED, []);
  }

  /** An exercise is known by its name, by having all five functions, or by having been one before. */
  private discover(document: vscode.TextDocument): void {
    const { uri } = document;
    const language = languageOf(uri.path);
    if (!language || document.lineCount > LONGEST_EXERCISE_LINES) return;
    if (!vscode.workspace.fs.isWritableFileSystem(uri.scheme)) return;
    const text = document.getText();
    const known = this.controller?.items.get(uriKey(uri));
    const isRemembered = this.remembered.includes(uri.toString());
    const isNamed = isRemembered || nameOf(uri).startsWith(EXERCISE_NAME);
    if (!known && !isNamed && !text.includes(functionOf('count', language))) return;
    const listing = new Listing(text, language);
    const lines = STEPS.map((step) => listing.definitionOf(functionOf(step, language)));
    if (!known && !isNamed && lines.includes(undefined)) return;

    if (!isRemembered) void this.store.update(REMEMBERED, [...this.remembered, uri.toString()]);
    const controller = (this.controller ??= this.createController());
    const file = known ?? controller.createTestItem(uriKey(uri), withoutIcons(nameOf(uri)), uri);
    if (!known) controller.items.add(file);
    if (!known)
      file.children.replace(STEPS.map((step) => controller.createTestItem(step, titleOf(step, language), uri)));
    for (const [at, [, item]] of [...file.children].entries()) {
      const line = lines[at];
      if (item.range?.start.line !== (line && line - 1)) item.range = line ? lineRange(line) : undefined;
    }
  }

  private forget(places: readonly vscode.Uri[]): void {
    const isGone = (uri: vscode.Uri): boolean => places.some((place) => pathWithin(place, uri) !== undefined);
    for (const [id, { uri }] of [...(this.controller?.items ?? [])])
      if (uri && isGone(uri)) this.controller?.items.delete(id);
    const kept = this.remembered.filter((name) => !isGone(vscode.Uri.parse(name)));
    if (kept.length < this.remembered.length) void this.store.update(REMEMBERED, kept);
  }

  private createController(): vscode.TestController {
    const controller = vscode.tests.createTestController(`${SECTION}.exercise`, EXERCISE_LABELS.tests());
    const handler = (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> =>
      this.run(controller, request, token);
    controller.createRunProfile(EXERCISE_LABELS.check(), vscode.TestRunProfileKind.Run, handler, true);
    return controller;
  }

  private async run(
    controller: vscode.TestController,
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const itemsOf = (items: vscode.TestItemCollection): vscode.TestItem[] => [...items].map(([, item]) => item);
    const steps = (request.include ?? itemsOf(controller.items))
      .flatMap((item) => (item.parent ? [item] : itemsOf(item.children)))
      .filter((item) => !request.exclude?.some((excluded) => excluded === item || excluded === item.parent));
    const run = controller.createTestRun(request);
    for (const step of steps) run.enqueued(step);
    for (const step of steps) if (!token.isCancellationRequested) await this.runStep(run, step, token);
    run.end();
    if (steps.some(({ parent }) => parent && itemsOf(parent.children).every((step) => this.passed.has(step))))
      await vscode.commands.executeCommand('setContext', `${SECTION}.didPassExercise`, true);
  }

  private async runStep(run: vscode.TestRun, step: vscode.TestItem, token: vscode.CancellationToken): Promise<void> {
    const uri = step.uri as vscode.Uri;
    run.started(step);
    this.passed.delete(step);
    try {
      await saveProgram(uri);
      const mistake = await mistakeOfStep(uri, step.id as Step, token).catch(mistakeIn);
      // The margin shows only a message's first line. The board is seen at once in the results' terminal.
      if (mistake) run.appendOutput([step.label, ...mistakeLines(mistake), '', ''].join('\r\n'));
      if (mistake) return run.failed(step, testMessageOf(mistake, uri, step));
      this.passed.add(step);
      run.passed(step);
    } catch (error) {
      if (token.isCancellationRequested) return run.skipped(step);
      const location = new vscode.Location(uri, step.range ?? lineRange(1));
      run.errored(step, Object.assign(new vscode.TestMessage(printable(messageOf(error))), { location }));
    }
  }
}
