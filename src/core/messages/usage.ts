/** What commander says in English by itself. It stands here so that it can be translated. */
import { labels } from './catalogue';

export const USAGE_HELP = labels({
  usage: 'Usage:',
  options: 'Options:',
  commands: 'Commands:',
  help: 'display help for command',
  version: 'output the version number',
  choices: '{description} (choices: {choices})',
  usual: '{description} (default: {usual})',
  choicesAndUsual: '{description} (choices: {choices}, default: {usual})',
});

export const USAGE_ERRORS = labels({
  unknownCommand: "error: unknown command '{name}'",
  unknownOption: "error: unknown option '{name}'",
  missingArgument: "error: missing required argument '{name}'",
  missingValue: "error: option '{name}' argument missing",
  badChoice: "error: option '{name}' argument '{value}' is invalid. Allowed choices are {choices}.",
  badValue: "error: option '{name}' argument '{value}' is invalid. {reason}",
  conflict: "error: option '{name}' cannot be used with option '{other}'",
  tooManyArguments: "error: too many arguments for '{name}'. Expected {wanted} but got {got}.",
  suggestion: '(Did you mean {names}?)',
});
