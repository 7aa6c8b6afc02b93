/**
 * Every text that a user reads is an entry of a table in topics/. The files beside this one are the machinery.
 * `labels` and `messages` turn a table of English into functions that give the text in the current language:
 *
 *     const FILES = labels({
 *       saved: 'Saved {name}.',
 *       found: ['Found {count} file.', 'Found {count} files.'],
 *       open: { message: 'Open', comment: 'adjective' },
 *     });
 *     FILES.found({ count: 12345 }); // 'Found 12,345 files.'
 *
 * `{name}` stands for an argument, and the compiler insists on it. A pair is the forms for one and for any other
 * `{count}`. The English is also the key of its translations in l10n/. So where one English has two meanings, a
 * `comment` gives one of them a key of its own, here `Open/adjective`.
 */
import * as l10n from '@vscode/l10n';
import { formatCount } from './values';

type CatalogueEntry =
  string | readonly [one: string, other: string] | { readonly message: string; readonly comment: string };
type EntryTable = Record<string, CatalogueEntry>;

type MessageArgument = string | number | bigint;
type MessageArguments = Readonly<Record<string, MessageArgument>>;

/** The names in braces: `'x' | 'y'` for `'Cell {x}, {y}'`. */
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

/** The arguments that an entry needs. A pair needs `count` to choose its form, even if neither form shows it. */
type ArgumentNames<Entry> = Entry extends readonly string[]
  ? 'count' | Placeholders<Entry[number]>
  : Placeholders<Entry extends { readonly message: infer Text } ? Text : Entry>;

/** A function for each entry of a table. One without placeholders takes no arguments. */
type Catalogue<Table, Result> = {
  readonly [Key in keyof Table]: [ArgumentNames<Table[Key]>] extends [never]
    ? () => Result
    : (args: Readonly<Record<ArgumentNames<Table[Key]>, MessageArgument>>) => Result;
};

/** A problem or a verdict. Programs compare its code, and people read its text. */
export interface Message {
  readonly code: string;
  readonly args: MessageArguments;
  readonly text: string;
}

function worded(entry: CatalogueEntry, args: MessageArguments): string {
  const values: Record<string, string> = {};
  for (const [name, value] of Object.entries(args)) {
    const isCount = name === 'count' && typeof value !== 'string';
    values[name] = isCount ? formatCount(value) : String(value);
  }
  if (typeof entry === 'string') return l10n.t(entry, values);
  if ('comment' in entry) return l10n.t({ ...entry, args: values });
  const [one, other] = entry;
  return l10n.t(Number(args.count) === 1 ? one : other, values);
}

function catalogueOf<Table extends EntryTable, Result>(
  table: Table,
  make: (key: string, args: MessageArguments, text: string) => Result,
): Catalogue<Table, Result> {
  const functions = Object.entries(table).map(([key, entry]) => [
    key,
    (args: MessageArguments = {}): Result => make(key, args, worded(entry, args)),
  ]);
  return Object.fromEntries(functions) as Catalogue<Table, Result>;
}

/** Problems and verdicts. Each gets the code `topic.key`. */
export function messages<const Table extends EntryTable>(topic: string, table: Table): Catalogue<Table, Message> {
  return catalogueOf(table, (key, args, text) => ({ code: `${topic}.${key}`, args, text }));
}

/** Labels, prompts and descriptions, which are only ever shown. */
export function labels<const Table extends EntryTable>(table: Table): Catalogue<Table, string> {
  return catalogueOf(table, (_key, _args, text) => text);
}
