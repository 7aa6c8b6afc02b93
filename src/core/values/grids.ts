/** Values that have an item for every cell, in rows or flat. */
import { listed } from '../messages/joining';
import { Refusal } from '../messages/refusal';
import { VALUE_REFUSALS } from '../messages/topics/values';
import { type HeldGrid, type HeldSequence, widthsOf } from './heldCells';
import { layersOf, LONGEST_CELL } from './layers';
import { isList, isRecord, type PlainValue } from './plainValue';
import { isStateWord } from './stateNames';

type CellRow = readonly PlainValue[];

const SEPARATOR = /^[ ,|\t]$/;
/** A row of cells has few different letters. A text with this many is the name of a state. */
const LETTERS_OF_A_NAME = 4;
/** What follows a string in an array of C. */
const TERMINATOR = 0;
/** It asks for the coloured form of the emoji before it, and is no cell. */
const VARIATION_SELECTOR = /\uFE0F/g;

const signsOf = (text: string): string[] => [...text.replace(VARIATION_SELECTOR, '')];

/** Whether a text in a list is a row, and not one cell. */
function isRowText(text: string): boolean {
  const isName = isStateWord(text) || new Set(text.match(/[a-z]/gi)).size >= LETTERS_OF_A_NAME;
  return signsOf(text).length > 1 && !isName;
}

/** `0 1 0` has three cells. A sign is a separator only if it stands in every gap and nowhere else. */
function rowsOfTexts(texts: readonly string[]): CellRow[] {
  const rows = texts.map((text) => signsOf(text.replace(/\r?\n$/, '')));
  const separator = rows[0].at(1) ?? '';
  const isSeparated =
    SEPARATOR.test(separator) &&
    rows.every((row) => row.every((sign, index) => (sign === separator) === (index % 2 === 1)));
  return isSeparated ? rows.map((row) => row.filter((sign) => sign !== separator)) : rows;
}

/** Rows of characters in C end in zeros, and so may their array. Other rows stay as they are. */
function withoutTerminators(rows: readonly CellRow[]): readonly CellRow[] {
  if (typeof rows[0][0] !== 'string') return rows;
  const texts = rows.map((row) => (row.includes(TERMINATOR) ? row.slice(0, row.indexOf(TERMINATOR)) : row));
  const used = texts.slice(0, texts.findLastIndex((text) => text.length > 0) + 1);
  const isBlock = used.every((text) => text.length === used[0].length);
  // Where zeros are the dead cells, the characters are all the same one.
  return isBlock && new Set(used.flat()).size > 1 ? used : rows;
}

/** A row may be an object that holds nothing else with several items. */
function cellsOfRow(row: PlainValue): CellRow | undefined {
  if (isList(row)) return row;
  const lists = isRecord(row) ? Object.values(row.fields).filter(isList) : [];
  return lists.length === 1 && lists[0].length > LONGEST_CELL ? lists[0] : undefined;
}

/** Whether the lists within lists within a list are the rows of several boards, and not cells such as colours. */
function isStackOfBoards(rows: readonly CellRow[]): boolean {
  const cell = rows[0][0];
  return isList(cell) && (cell.length > LONGEST_CELL || rows.length < cell.length);
}

function gridOfRows(allRows: readonly CellRow[], expression: string): HeldGrid {
  const first = allRows[0].length;
  const row = allRows.findIndex(({ length }) => length !== first);
  if (row >= 0) throw new Refusal(VALUE_REFUSALS.ragged({ expression, first, row, length: allRows[row].length }));
  if (first === 0) throw new Refusal(VALUE_REFUSALS.halfBuilt({ expression }));
  if (isStackOfBoards(allRows)) {
    const ends = [...new Set([0, allRows.length - 1])].map((index) => `${expression}[${index}]`);
    throw new Refusal(VALUE_REFUSALS.severalBoards({ expression, boards: listed(ends) }));
  }
  if (allRows.length === 1) throw new Refusal(VALUE_REFUSALS.halfBuilt({ expression }));
  const rows = withoutTerminators(allRows);
  return { shape: 'grid', width: rows[0].length, height: rows.length, layers: layersOf(rows.flat(), expression) };
}

function sequenceOf(items: readonly PlainValue[], expression: string): HeldSequence {
  const [cells] = withoutTerminators([items]);
  if (widthsOf(cells.length).length === 0) throw new Refusal(VALUE_REFUSALS.noBoard({ expression }));
  return { shape: 'flat', length: cells.length, layers: layersOf(cells, expression) };
}

/** The list must not be empty. */
export function cellsOfList(items: readonly PlainValue[], expression: string): HeldGrid | HeldSequence {
  const texts = items.filter((item) => typeof item === 'string');
  const rows = texts.some(isRowText) ? rowsOfTexts(texts) : items.map(cellsOfRow).filter((row) => row !== undefined);
  if (rows.length === 0) return sequenceOf(items, expression);
  if (rows.length < items.length) throw new Refusal(VALUE_REFUSALS.halfBuilt({ expression }));
  return gridOfRows(rows, expression);
}

export function cellsOfText(text: string, expression: string): HeldGrid | HeldSequence {
  const lines = text.replace(/^[\r\n]+|[\r\n]+$/g, '').split(/\r?\n/);
  const rows = rowsOfTexts(lines);
  return rows.length > 1 ? gridOfRows(rows, expression) : sequenceOf(rows[0], expression);
}
