/** The debug protocol's side of a session. The library dispatches the requests, and `Remote` moves the run. */
import {
  ContinuedEvent,
  DebugSession,
  Event,
  InitializedEvent,
  InvalidatedEvent,
  TerminatedEvent,
} from '@vscode/debugadapter';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import { DEBUG_VIEW, DEBUGGER } from '../../core/messages/debugger';
import type { RunCommand } from '../../preview/protocol/run';
import type { Preview } from '../preview/preview';
import { Breakpoints } from './breakpoints';
import { markCurrentCell } from './cellMark';
import { chooseTopFrame, codeUri, revealCode } from './codeEditor';
import { breakpointBoxes } from './conditions';
import { type MoveReason, Remote, type Stop } from './remote';
import { evaluate, framesOf, scopesOf, variablesOf } from './variables';

const THREAD = 1;
const PATIENCE_MS = 10_000;

export class LifeAdapter extends DebugSession {
  private readonly remote: Remote;
  private readonly breakpoints: Breakpoints;
  private readonly subscriptions: vscode.Disposable;
  /** After a stop that leaves the focus alone, VS Code chooses no frame by itself. */
  private mayLackFrame = false;

  constructor(private readonly preview: Preview) {
    super();
    this.breakpoints = new Breakpoints(preview);
    this.remote = new Remote(preview, {
      continued: () => this.sendEvent(new ContinuedEvent(THREAD, true)),
      stopped: (stop, previous) => this.announce(stop, previous),
    });
    this.subscriptions = vscode.Disposable.from(
      this.breakpoints,
      this.remote,
      markCurrentCell(preview),
      preview.panel.onDidDispose(() => this.sendEvent(new TerminatedEvent())),
    );
  }

  override dispose(): void {
    this.subscriptions.dispose();
  }

  protected override initializeRequest(response: Dap.InitializeResponse): void {
    this.respond(response, {
      supportsConfigurationDoneRequest: true,
      supportsStepBack: true,
      supportsRestartRequest: true,
      supportsConditionalBreakpoints: true,
      supportsFunctionBreakpoints: true,
      supportsEvaluateForHovers: true,
      supportsExceptionFilterOptions: true,
      exceptionBreakpointFilters: breakpointBoxes(),
    });
    this.sendEvent(new InitializedEvent());
  }

  protected override configurationDoneRequest(response: Dap.Response): void {
    this.sendResponse(response);
    void this.remote.start();
  }

  protected override disconnectRequest(response: Dap.Response): void {
    this.dispose();
    this.sendResponse(response);
  }

  protected override stepInRequest(response: Dap.Response): void {
    this.move(response, { type: 'step', stride: 'event', direction: 1 });
  }

  protected override nextRequest(response: Dap.Response): void {
    this.move(response, { type: 'step', stride: 'cell', direction: 1 });
  }

  protected override stepOutRequest(response: Dap.Response): void {
    this.move(response, { type: 'stepOut' });
  }

  protected override stepBackRequest(response: Dap.Response): void {
    const status = this.preview.report?.status;
    // A board that is too large to walk has no events, so its step back is a generation.
    if (status && typeof status.inspection === 'string')
      this.move(response, { type: 'goTo', generation: status.generation - 1n });
    else this.move(response, { type: 'step', stride: 'event', direction: -1 });
  }

  protected override continueRequest(response: Dap.Response): void {
    this.move(response, { type: 'play', toStop: true });
  }

  protected override reverseContinueRequest(response: Dap.Response): void {
    this.move(response, { type: 'reverse' });
  }

  protected override pauseRequest(response: Dap.Response): void {
    this.move(response, { type: 'pause' }, 'pause');
  }

  protected override restartRequest(response: Dap.Response): void {
    this.move(response, { type: 'reset' }, 'entry');
  }

  protected override setBreakPointsRequest(
    response: Dap.SetBreakpointsResponse,
    args: Dap.SetBreakpointsArguments,
  ): void {
    this.respond(response, { breakpoints: this.breakpoints.setInFile(args.source.path, args.breakpoints ?? []) });
  }

  protected override setFunctionBreakPointsRequest(
    response: Dap.SetFunctionBreakpointsResponse,
    args: Dap.SetFunctionBreakpointsArguments,
  ): void {
    const texts = args.breakpoints.map(({ name }) => name);
    this.respond(response, { breakpoints: this.breakpoints.setConditions('typed', texts) });
  }

  protected override setExceptionBreakPointsRequest(
    response: Dap.SetExceptionBreakpointsResponse,
    { filters, filterOptions = [] }: Dap.SetExceptionBreakpointsArguments,
  ): void {
    const texts = [...filters, ...filterOptions.map(({ filterId, condition = '' }) => `${filterId} ${condition}`)];
    this.respond(response, { breakpoints: this.breakpoints.setConditions('ticked', texts) });
  }

  protected override threadsRequest(response: Dap.ThreadsResponse): void {
    this.respond(response, { threads: [{ id: THREAD, name: DEBUG_VIEW.thread() }] });
  }

  protected override stackTraceRequest(response: Dap.StackTraceResponse, args: Dap.StackTraceArguments): void {
    const { startFrame = 0, levels = 0 } = args;
    const { source } = this.remote;
    const frames = this.preview.report ? framesOf(this.preview.report.status) : [];
    const sites = frames.length > 0 ? frames : [{ name: 'eventLoop', line: source.entryLine, column: 0 }];
    const stackFrames = sites.map(({ name, line, column }, id) => ({
      id,
      name,
      source: { name: source.name, path: codeUri(source).toString() },
      line: line + 1,
      column: column + 1,
    }));
    this.respond(response, {
      stackFrames: stackFrames.slice(startFrame, levels > 0 ? startFrame + levels : undefined),
      totalFrames: stackFrames.length,
    });
    if (!this.mayLackFrame) return;
    this.mayLackFrame = false;
    revealCode(source, sites[0].line);
    this.afterClientCatchesUp(() => {
      if (!(vscode.debug.activeStackItem instanceof vscode.DebugStackFrame)) void chooseTopFrame();
    });
  }

  protected override scopesRequest(response: Dap.ScopesResponse, { frameId }: Dap.ScopesArguments): void {
    const { report } = this.preview;
    this.respond(response, { scopes: report ? scopesOf(report.status, frameId) : [] });
  }

  protected override variablesRequest(response: Dap.VariablesResponse, args: Dap.VariablesArguments): void {
    const { report } = this.preview;
    this.respond(response, { variables: report ? variablesOf(report.status, args.variablesReference) : [] });
  }

  protected override evaluateRequest(response: Dap.EvaluateResponse, args: Dap.EvaluateArguments): void {
    const { report } = this.preview;
    const found = report && evaluate(report.status, args.expression, args.frameId);
    if (found) this.respond(response, { result: found.value, variablesReference: found.variablesReference });
    else this.sendErrorResponse(response, { id: 1, format: DEBUGGER.unknownName().text });
  }

  private respond<Response extends Dap.Response>(response: Response, body: Response['body']): void {
    this.sendResponse({ ...response, body });
  }

  private move(response: Dap.Response, command: RunCommand, reason: MoveReason = 'step'): void {
    // VS Code takes most moves for a continuation by itself, but not a restart.
    if (reason === 'entry') this.sendEvent(new ContinuedEvent(THREAD, true));
    this.respond(response, { allThreadsContinued: true });
    void this.remote.move(command, reason);
  }

  private announce({ reason, description, isOwn }: Stop, previous: Stop | undefined): void {
    // Call Stack's header names the first stop since the run last went on.
    if (previous && previous.description !== description) {
      this.sendEvent(new ContinuedEvent(THREAD, true));
      this.afterClientCatchesUp();
    }
    const preserveFocusHint = !isOwn || reason === 'entry';
    this.mayLackFrame = preserveFocusHint;
    const header = description ?? DEBUG_VIEW.paused();
    this.sendEvent(new Event('stopped', { threadId: THREAD, reason, description: header, preserveFocusHint }));
    if (preserveFocusHint) this.sendEvent(new InvalidatedEvent(['variables']));
  }

  /**
   * VS Code handles events that come in a row all at once, and then lets a `continued` undo the `stopped` after it. A
   * request between them keeps them in order. Its answer, a refusal, shows that all before it has been handled.
   */
  private afterClientCatchesUp(then: () => void = (): void => undefined): void {
    this.sendRequest('catchUp', {}, PATIENCE_MS, then);
  }
}
