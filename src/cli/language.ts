/** `--language`. The locale is never asked, since scripts read the English. */
import fs from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import { COMMAND_HELP } from '../core/messages/command';
import { ENGLISH, type Language, useLanguage } from '../core/messages/language';

const TRANSLATIONS = ['zh-cn'];

export function languageOption(): Option {
  const option = new Option('--language <tag>', COMMAND_HELP.language()).choices([ENGLISH.tag, ...TRANSLATIONS]);
  const checkChoice = option.parseArg!;
  return option.argParser((tag) => checkChoice(tag.toLowerCase(), undefined));
}

/** The help is worded while the commands are added, so this flag is read ahead. Its faults are reported with the rest. */
export function useLanguageOf(args: string[]): void {
  const ahead = new Command().option('--language [tag]');
  ahead.parseOptions(args);
  const tag = String(ahead.getOptionValue('language')).toLowerCase();
  if (!TRANSLATIONS.includes(tag)) return;
  const text = fs.readFileSync(path.join(__dirname, '../l10n', `bundle.l10n.${tag}.json`), 'utf8');
  useLanguage({ tag, bundle: JSON.parse(text) as Language['bundle'] });
}
