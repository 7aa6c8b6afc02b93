/** commander speaks only English. Its help has hooks, but its errors reach us as finished lines. */
import type { Command, Option } from 'commander';
import { wrapped } from '../core/messages/layout';
import { USAGE_ERRORS, USAGE_HELP } from '../core/messages/usage';

type Found = Record<'name' | 'names' | 'other' | 'value' | 'choices' | 'reason' | 'wanted' | 'got', string>;

const ERRORS: Readonly<Record<keyof typeof USAGE_ERRORS, RegExp>> = {
  unknownCommand: /^error: unknown command '(?<name>.*)'$/,
  unknownOption: /^error: unknown option '(?<name>.*)'$/,
  missingArgument: /^error: missing required argument '(?<name>.*)'$/,
  missingValue: /^error: option '(?<name>.*)' argument missing$/,
  badChoice: /^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\. Allowed choices are (?<choices>.*)\.$/,
  badValue: /^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\. (?<reason>.*)$/,
  conflict: /^error: option '(?<name>.*)' cannot be used with option '(?<other>.*)'$/,
  tooManyArguments: /^error: too many arguments for '(?<name>.*)'\. Expected (?<wanted>\d+) \w+ but got (?<got>\d+)\.$/,
  suggestion: /^\(Did you mean (?:one of )?(?<names>.*)\?\)$/,
};

const TITLES: Readonly<Record<string, (() => string) | undefined>> = {
  'Usage:': USAGE_HELP.usage,
  'Options:': USAGE_HELP.options,
  'Commands:': USAGE_HELP.commands,
};

function translatedError(line: string): string {
  for (const [key, pattern] of Object.entries(ERRORS)) {
    const found = pattern.exec(line)?.groups;
    if (found) return USAGE_ERRORS[key as keyof typeof ERRORS](found as Found);
  }
  return line;
}

function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const choices = argChoices?.join(', ');
  if (defaultValue === undefined) return choices ? USAGE_HELP.choices({ description, choices }) : description;
  const usual = String(defaultValue);
  return choices
    ? USAGE_HELP.choicesAndUsual({ description, choices, usual })
    : USAGE_HELP.usual({ description, usual });
}

/** Call it before the subcommands are added, which inherit all this. */
export function translateUsage(program: Command): void {
  const { outputError } = program.configureOutput();
  program
    .helpOption('-h, --help', USAGE_HELP.help())
    .helpCommand('help [command]', USAGE_HELP.help())
    .configureOutput({
      outputError: (text, write) => outputError?.(text.split('\n').map(translatedError).join('\n'), write),
    })
    .configureHelp({
      styleTitle: (title) => TITLES[title]?.() ?? title,
      optionDescription,
      boxWrap: (text, columns) => wrapped(text, columns).join('\n'),
    });
}
