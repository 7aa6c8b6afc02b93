/** `--language`. The system's locale is ignored, because scripts rely on the English output. */
import fs from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import { ENGLISH, type Language, useLanguage } from '../core/messages/language';
import { COMMAND_HELP } from '../core/messages/topics/command';

const TRANSLATIONS = ['zh-cn'];

export function languageOption(): Option {
  const option = new Option('--language <tag>', COMMAND_HELP.language()).choices([ENGLISH.tag, ...TRANSLATIONS]);
  const checkChoice = option.parseArg!;
  return option.argParser((tag) => checkChoice(tag.toLowerCase(), undefined));
}

/**
 * Sets the language before the real parsing, because the help is worded while the commands are being added.
 * A wrong value is passed over here: the real parsing reports it.
 */
export function useLanguageOf(args: string[]): void {
  const ahead = new Command().option('--language [tag]');
  ahead.parseOptions(args);
  const tag = String(ahead.getOptionValue('language')).toLowerCase();
  if (!TRANSLATIONS.includes(tag)) return;
  const text = fs.readFileSync(path.join(__dirname, '../l10n', `bundle.l10n.${tag}.json`), 'utf8');
  useLanguage({ tag, bundle: JSON.parse(text) as Language['bundle'] });
}
