import * as vscode from 'vscode';
import { touches } from '../../core/formats/text/spans';
import { describeGrid } from '../../core/life/edges/topologyText';
import { min, type Point, type Rect } from '../../core/life/geometry';
import { type Pattern, universeOf } from '../../core/life/pattern';
import { isRunnable } from '../../core/life/rules/rule';
import { ruleInWords } from '../../core/life/rules/ruleWords';
import { stateName } from '../../core/life/rules/stateNames';
import { paragraph } from '../../core/messages/layout';
import { HOVER } from '../../core/messages/text';
import { explainFate } from '../../core/simulation/inspector/explain';
import { paletteOf } from '../../core/view/palette';
import { LANGUAGES, rangeIn, type Readings } from '../documents';

const MOST_CELLS_LISTED = 6n;

function describeCell(pattern: Pattern, cell: Point): string {
  const state = pattern.cells.stateAt(cell);
  const { rule } = pattern;
  const name = isRunnable(rule) && paletteOf(rule) ? stateName(rule, state) : undefined;
  const plain = state > 1 ? HOVER.inState({ ...cell, state }) : state === 1 ? HOVER.alive(cell) : HOVER.dead(cell);
  const now = name ? HOVER.inNamedState({ ...cell, state, name }) : plain;
  return isRunnable(pattern.rule) ? paragraph([now, explainFate(universeOf(pattern), cell)]) : now;
}

function describeRegion(pattern: Pattern, { left, top, width, height }: Rect): string[] {
  const count = width * height;
  if (width > 1n && height > 1n) return [HOVER.square({ width, height, x: left, y: top })];
  const listed = Array.from({ length: Number(min(count, MOST_CELLS_LISTED)) }, (_, index) =>
    describeCell(pattern, { x: left + (BigInt(index) % width), y: top + BigInt(index) / width }),
  );
  return count > MOST_CELLS_LISTED ? [...listed, HOVER.more({ count: count - MOST_CELLS_LISTED })] : listed;
}

export function registerHover(readings: Readings): vscode.Disposable {
  const provideHover = (document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined => {
    const { pattern, body, ruleRange } = readings.of(document);
    if (!pattern || !body) return undefined;
    const start = document.offsetAt(position);
    const under = { start, end: start + 1 };
    // `appendText` escapes, so nothing from the file becomes markup.
    const hover = (lines: string[], range?: vscode.Range): vscode.Hover =>
      new vscode.Hover(new vscode.MarkdownString().appendText(lines.join('\n')), range);
    if (ruleRange && touches(ruleRange, under)) {
      return isRunnable(pattern.rule)
        ? hover(
            [ruleInWords(pattern.rule), HOVER.edges({ edges: describeGrid(pattern.grid) })],
            rangeIn(document, ruleRange),
          )
        : undefined;
    }
    const region = body.map.regionsIn(under).at(0);
    return region && hover(describeRegion(pattern, region), rangeIn(document, under));
  };
  return vscode.languages.registerHoverProvider(LANGUAGES, { provideHover });
}
