/** What all subcommands share: the language, the help, and how a failure ends. */
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { COMMAND_HELP, COMMAND_PROBLEMS } from '../core/messages/command';
import { currentLanguage, ENGLISH } from '../core/messages/language';
import { printable } from '../core/messages/printable';
import { USAGE_HELP } from '../core/messages/usage';
import { EXIT, printFailure } from './failure';
import { languageOption, useLanguageOf } from './language';
import { printProblem } from './terminal';

export interface Subcommand {
  addTo(program: Command): void;
}

export async function runProgram(loaders: readonly (() => Promise<Subcommand>)[]): Promise<void> {
  useLanguageOf(process.argv.slice(2));
  const program = new Command('life')
    .description(COMMAND_HELP.life())
    .version(version, undefined, USAGE_HELP.version())
    .addOption(languageOption())
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
    .exitOverride();
  if (currentLanguage() !== ENGLISH) (await import('./translatedUsage')).translateUsage(program);
  for (const load of loaders) (await load()).addTo(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    // A subcommand's first argument is the file that it works on.
    else printFailure(program.commands.find((command) => command.args.length > 0)?.args[0] ?? 'life', error);
  }
}

// A reader that has seen enough, such as `head`, is no failure. The status stays that of the verdict, if there is one.
process.stdout.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') printProblem('life', 'error', COMMAND_PROBLEMS.cannotPrint({ reason: code }).text);
  process.exit(code === 'EPIPE' ? process.exitCode : EXIT.refused);
});
process.stderr.on('error', () => undefined);
