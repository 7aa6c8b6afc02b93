import type { DebugProtocol } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import type { Rect } from '../../core/life/geometry';
import { DEBUGGER } from '../../core/messages/debugger';
import { messageOf } from '../../core/messages/refusal';
import { NO_STOPS, type Stops } from '../../core/simulation/stops';
import type { Preview } from '../preview/preview';
import { isSameUri } from '../uris';
import { mergedStops, parseColumn, parseCondition } from './conditions';
import { uriOf } from './paths';

/** Lines and columns count from 1. */
type Place = Pick<DebugProtocol.SourceBreakpoint, 'line' | 'column' | 'condition'>;

const FIRST_COLUMN = 'column 1';

function breakpointsIn(uri: vscode.Uri): vscode.SourceBreakpoint[] {
  return vscode.debug.breakpoints.filter(
    (each): each is vscode.SourceBreakpoint =>
      each instanceof vscode.SourceBreakpoint && isSameUri(each.location.uri, uri),
  );
}

function placeOf({ location, condition }: vscode.SourceBreakpoint): Place {
  const { line, character } = location.range.start;
  return { line: line + 1, column: character > 0 ? character + 1 : undefined, condition };
}

/** VS Code makes an inline breakpoint in column 1 one on the whole line. So there, a condition says what was meant. */
export async function addCellBreakpoint(): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (editor?.selection.active.character !== 0)
    return vscode.commands.executeCommand('editor.debug.action.toggleInlineBreakpoint');
  const { document, selection } = editor;
  const isHere = ({ location }: vscode.SourceBreakpoint): boolean => location.range.start.isEqual(selection.active);
  if (breakpointsIn(document.uri).some(isHere)) return;
  const location = new vscode.Location(document.uri, selection.active);
  vscode.debug.addBreakpoints([new vscode.SourceBreakpoint(location, true, FIRST_COLUMN)]);
}

/** Keeps the stops of a preview's run equal to the breakpoints that the user sees. */
export class Breakpoints implements vscode.Disposable {
  /** False after Deactivate Breakpoints, which only the protocol tells of. */
  private areActive = false;
  private readonly conditions = new Map<string, readonly Stops[]>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly preview: Preview) {
    this.subscriptions = vscode.Disposable.from(
      vscode.debug.onDidChangeBreakpoints(() => this.sendStops()),
      preview.onDidChange((change) => (change === 'text' || change === 'restart') && this.sendStops()),
    );
  }

  setInFile(path: string | undefined, places: readonly Place[]): DebugProtocol.Breakpoint[] {
    const { uri } = this.preview.source;
    const refused = (message: string): DebugProtocol.Breakpoint => ({ verified: false, message });
    if (path === undefined || !isSameUri(uriOf(path), uri))
      return places.map(() => refused(DEBUGGER.notOnCells().text));
    this.areActive = places.length > 0;
    this.sendStops();
    return places.map((place) => {
      if (place.condition && !parseColumn(place.condition)) return refused(DEBUGGER.unknownCellCondition().text);
      return this.regionsAt(place).length > 0 ? { verified: true } : refused(DEBUGGER.notOnCells().text);
    });
  }

  setConditions(kind: 'typed' | 'ticked', texts: readonly string[]): DebugProtocol.Breakpoint[] {
    const stops: Stops[] = [];
    const breakpoints = texts.map((text) => {
      try {
        stops.push(parseCondition(text));
        return { verified: true };
      } catch (error) {
        return { verified: false, message: messageOf(error) };
      }
    });
    this.conditions.set(kind, stops);
    this.sendStops();
    return breakpoints;
  }

  dispose(): void {
    this.subscriptions.dispose();
    void this.preview.run({ type: 'setStops', stops: NO_STOPS });
  }

  private regionsAt({ line, column: given, condition }: Place): Rect[] {
    const { document } = this.preview.source;
    const column = condition ? parseColumn(condition) : given;
    if (!document || line > document.lineCount || (condition && !column)) return [];
    const range = column ? new vscode.Range(line - 1, column - 1, line - 1, column) : document.lineAt(line - 1).range;
    return this.preview.textLink.regionsIn(document, range);
  }

  /** The protocol tells of a breakpoint that an edit has moved only once the file is saved, so VS Code's list is read. */
  private sendStops(): void {
    const regions = breakpointsIn(this.preview.source.uri)
      .filter(({ enabled }) => enabled && this.areActive)
      .flatMap((breakpoint) => this.regionsAt(placeOf(breakpoint)));
    const stops = mergedStops([{ ...NO_STOPS, regions }, ...[...this.conditions.values()].flat()]);
    void this.preview.run({ type: 'setStops', stops });
  }
}
