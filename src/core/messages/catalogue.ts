/**
 * Every text that a user reads is a whole sentence or label in this folder, one file a topic. `{name}` stands for an
 * argument. A pair is the forms for one and for any other `{count}`. The English is also the key of its translations,
 * so where one English has two meanings, a `comment` gives one of them a key of its own: `message/comment`.
 */
import * as l10n from '@vscode/l10n';
import { formatCount } from './numbers';

type Entry = string | readonly [one: string, other: string] | { readonly message: string; readonly comment: string };
type Argument = string | number | bigint;
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type NamesIn<Wording> = Wording extends readonly string[]
  ? 'count' | Placeholders<Wording[number]>
  : Placeholders<Wording extends { readonly message: infer Text } ? Text : Wording>;
type Catalogue<Entries, Result> = {
  readonly [Key in keyof Entries]: [NamesIn<Entries[Key]>] extends [never]
    ? () => Result
    : (args: Readonly<Record<NamesIn<Entries[Key]>, Argument>>) => Result;
};
type Arguments = Readonly<Record<string, Argument>>;

/** A problem or a verdict. Programs compare its code, and people read its text. */
export interface Message {
  readonly code: string;
  readonly args: Arguments;
  readonly text: string;
}

function worded(entry: Entry, args: Arguments): string {
  const shown = Object.entries(args).map(([name, value]): [string, string] => [
    name,
    name === 'count' && typeof value !== 'string' ? formatCount(value) : String(value),
  ]);
  const values = Object.fromEntries(shown);
  if (typeof entry === 'string') return l10n.t(entry, values);
  return 'comment' in entry
    ? l10n.t({ ...entry, args: values })
    : l10n.t(entry[Number(args.count) === 1 ? 0 : 1], values);
}

function catalogueOf<Entries extends Record<string, Entry>, Result>(
  entries: Entries,
  make: (key: string, args: Arguments, text: string) => Result,
): Catalogue<Entries, Result> {
  const makers = Object.entries(entries).map(([key, entry]) => [
    key,
    (args: Arguments = {}): Result => make(key, args, worded(entry, args)),
  ]);
  return Object.fromEntries(makers) as Catalogue<Entries, Result>;
}

/** Problems and verdicts. Each gets the code `topic.key`. */
export function messages<const Entries extends Record<string, Entry>>(
  topic: string,
  entries: Entries,
): Catalogue<Entries, Message> {
  return catalogueOf(entries, (key, args, text) => ({ code: `${topic}.${key}`, args, text }));
}

/** Labels, prompts and descriptions, which are only ever shown. */
export function labels<const Entries extends Record<string, Entry>>(entries: Entries): Catalogue<Entries, string> {
  return catalogueOf(entries, (_key, _args, text) => text);
}
