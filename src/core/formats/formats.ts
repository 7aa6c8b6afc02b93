/** The one list of formats. */
import type { Pattern } from '../life/pattern';
import * as texts from '../messages/topics/formats';
import { readApgcode, writeApgcode } from './apgcode';
import { readGrid } from './grid/read';
import { writeGrid } from './grid/write';
import { readJson } from './json/read';
import { writeJson } from './json/write';
import { readLife105 } from './life105/read';
import { writeLife105 } from './life105/write';
import { readMacrocell } from './macrocell/read';
import { writeMacrocell } from './macrocell/write';
import { readMCell } from './mcell/read';
import { writeMCell } from './mcell/write';
import { readCoordinates, readLife106 } from './pairs/read';
import { writeCoordinates, writeLife106 } from './pairs/write';
import { readPlaintext, writePlaintext } from './plaintext';
import { readRle } from './rle/read';
import { writeRle } from './rle/write';
import type { Output } from './text/output';
import type { Reader } from './reading/reader';
import type { Body, FormatName, FormatTexts, WriteOptions } from './types';

export interface FormatDefinition {
  readonly texts: FormatTexts;
  readonly extension: string;
  read(reader: Reader): Body;
  write(pattern: Pattern, out: Output, options: WriteOptions): void;
}

function format(
  texts: FormatTexts,
  extension: string,
  read: FormatDefinition['read'],
  write: FormatDefinition['write'],
): FormatDefinition {
  return { texts, extension, read, write };
}

export const FORMATS: Readonly<Record<FormatName, FormatDefinition>> = {
  grid: format(texts.GRID, 'life', readGrid, writeGrid),
  coordinates: format(texts.COORDINATES, 'life', readCoordinates, writeCoordinates),
  plaintext: format(texts.PLAINTEXT, 'cells', readPlaintext, writePlaintext),
  life105: format(texts.LIFE_105, 'lif', readLife105, writeLife105),
  life106: format(texts.LIFE_106, 'lif', readLife106, writeLife106),
  rle: format(texts.RLE, 'rle', readRle, writeRle),
  macrocell: format(texts.MACROCELL, 'mc', readMacrocell, writeMacrocell),
  apgcode: format(texts.APGCODE, 'life', readApgcode, writeApgcode),
  json: format(texts.JSON_LISTS, 'json', readJson, writeJson),
  mcell: format(texts.MCELL, 'mcl', readMCell, writeMCell),
};

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
