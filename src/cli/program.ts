/** What all subcommands share: the language, the help, and how a failure ends. */
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { currentLanguage, ENGLISH } from '../core/messages/language';
import { COMMAND_HELP, COMMAND_PROBLEMS, USAGE_HELP } from '../core/messages/topics/command';
import { printable } from '../core/messages/values';
import { EXIT, printFailure } from './failure';
import { languageOption, useLanguageOf } from './language';
import { printProblem } from './terminal';

export interface Subcommand {
  addTo(program: Command): void;
}

/** The text quotes what the user typed, which may hold control characters. */
function printUsageError(text: string): void {
  process.stderr.write(text.split('\n').map(printable).join('\n'));
}

/** The file that the subcommand works on, which is always its first argument. */
function fileOf(program: Command): string | undefined {
  return program.commands.find((command) => command.args.length > 0)?.args[0];
}

export async function runProgram(loaders: readonly (() => Promise<Subcommand>)[]): Promise<void> {
  useLanguageOf(process.argv.slice(2));
  const program = new Command('life')
    .description(COMMAND_HELP.life())
    .version(version, undefined, USAGE_HELP.version())
    .addOption(languageOption())
    .configureOutput({ outputError: printUsageError })
    .exitOverride();
  for (const load of loaders) {
    const subcommand = await load();
    subcommand.addTo(program);
  }
  if (currentLanguage() !== ENGLISH) {
    const { translateUsage } = await import('./translatedUsage');
    translateUsage(program, printUsageError);
  }
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    else printFailure(fileOf(program) ?? 'life', error);
  }
}

process.stdout.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure. The status stays that of the verdict, if there is one.
  if (code === 'EPIPE') process.exit(process.exitCode);
  printProblem('life', 'error', COMMAND_PROBLEMS.cannotPrint({ reason: code }).text);
  process.exit(EXIT.refused);
});
// There is nowhere left to report this.
process.stderr.on('error', () => undefined);
