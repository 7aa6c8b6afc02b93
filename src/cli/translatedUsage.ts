/**
 * Commander's help and errors in another language than English. The help has hooks for that. An error has a code,
 * which picks our sentence, but no fields. So the names in it come from the command, or from between its quotes.
 */
import { type Command, type CommanderError, InvalidArgumentError, type Option } from 'commander';
import { wrapped } from '../core/messages/columns';
import { USAGE_ERRORS, USAGE_HELP } from '../core/messages/topics/command';

const HELP_TITLES: Readonly<Record<string, (() => string) | undefined>> = {
  'Usage:': USAGE_HELP.usage,
  'Options:': USAGE_HELP.options,
  'Commands:': USAGE_HELP.commands,
};

/** Commander also exits after it has printed the help or the version, and then there is nothing to add. */
const SILENT_EXITS = ['commander.help', 'commander.helpDisplayed', 'commander.version'];

function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const choices = argChoices?.join(', ');
  if (defaultValue === undefined) return choices ? USAGE_HELP.choices({ description, choices }) : description;
  const usual = String(defaultValue);
  return choices
    ? USAGE_HELP.choicesAndUsual({ description, choices, usual })
    : USAGE_HELP.usual({ description, usual });
}

function translateHelp(command: Command): void {
  command.helpOption('-h, --help', USAGE_HELP.help()).configureHelp({
    styleTitle: (title) => HELP_TITLES[title]?.() ?? title,
    optionDescription,
    boxWrap: (text, columns) => wrapped(text, columns).join('\n'),
  });
}

/** The one name that a message quotes. The user may have typed it, so it may have quotes of its own. */
function quotedName(message: string): string {
  return message.slice(message.indexOf("'") + 1, message.lastIndexOf("'"));
}

/** After the name that it does not know, commander lists the commands or options that are spelt like it. */
function withSuggestions(sentence: string, command: Command, message: string): string {
  const commands = command.createHelp().visibleCommands(command);
  const isOurs = (word: string): boolean => word.startsWith('--') || commands.some((each) => each.name() === word);
  const wordsAfterName = message.slice(message.lastIndexOf("'")).match(/[\w-]+/g) ?? [];
  const names = wordsAfterName.filter(isOurs).join(', ');
  return names ? `${sentence}\n${USAGE_ERRORS.suggestion({ names })}` : sentence;
}

function translatedError(command: Command, { code, message }: CommanderError): string {
  switch (code) {
    case 'commander.unknownCommand':
      return withSuggestions(USAGE_ERRORS.unknownCommand({ name: quotedName(message) }), command, message);
    case 'commander.unknownOption':
      return withSuggestions(USAGE_ERRORS.unknownOption({ name: quotedName(message) }), command, message);
    case 'commander.missingArgument':
      return USAGE_ERRORS.missingArgument({ name: quotedName(message) });
    case 'commander.optionMissingArgument':
      return USAGE_ERRORS.missingValue({ name: quotedName(message) });
    case 'commander.conflictingOption': {
      const [, name, , other] = message.split("'");
      return USAGE_ERRORS.conflict({ name, other });
    }
    case 'commander.excessArguments':
      return USAGE_ERRORS.tooManyArguments({
        name: command.name(),
        wanted: command.registeredArguments.length,
        got: command.args.length,
      });
    default:
      // We raised it ourselves, so it is in the user's language already.
      return message;
  }
}

/** Words a refused value where it is refused, since only there are the value and the reason known apart. */
function translateRefusals(command: Command, option: Option): void {
  const { flags: name, argChoices, parseArg } = option;
  if (!parseArg) return;
  option.argParser((value, previous: unknown) => {
    try {
      return parseArg(value, previous);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      return command.error(
        argChoices
          ? USAGE_ERRORS.badChoice({ name, value, choices: argChoices.join(', ') })
          : USAGE_ERRORS.badValue({ name, value, reason: error.message }),
      );
    }
  });
}

/** Commander prints an error before it tells the code. So we silence that, and print when it asks to exit. */
function translateErrors(command: Command, printError: (text: string) => void): void {
  for (const option of command.options) translateRefusals(command, option);
  command.configureOutput({ outputError: () => undefined }).exitOverride((error) => {
    if (!SILENT_EXITS.includes(error.code)) printError(`${translatedError(command, error)}\n`);
    throw error;
  });
}

/** Call it once all subcommands and their options have been added. */
export function translateUsage(program: Command, printError: (text: string) => void): void {
  program.helpCommand('help [command]', USAGE_HELP.help());
  for (const command of [program, ...program.commands]) {
    translateHelp(command);
    translateErrors(command, printError);
  }
}
