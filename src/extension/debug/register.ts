/** Lets F5 debug a pattern, with or without a launch.json. */
import * as vscode from 'vscode';
import { DEBUGGER } from '../../core/messages/topics/debugger';
import { patternUriAtHand } from '../commands/atHand';
import { warn } from '../notifications';
import type { Previews } from '../preview/previews';
import { SECTION } from '../settings';
import { nameOf } from '../uris';
import { LifeAdapter } from './adapter';
import { addCellBreakpoint } from './breakpoints';
import { closeCode, registerCodeDocuments } from './codeEditor';
import { uriOf } from './paths';

const TYPE = 'life';

type Resolved = vscode.DebugConfiguration | undefined;

function configurationProvider(previews: Previews): vscode.DebugConfigurationProvider {
  return {
    resolveDebugConfiguration(_, configuration): Resolved {
      // `${file}` fails for untitled documents and while a preview is active, so it is resolved here.
      if (typeof configuration.program === 'string' && configuration.program !== '${file}') return configuration;
      const uri = patternUriAtHand(previews);
      if (!uri) return void warn(DEBUGGER.noPattern().text);
      return {
        ...configuration,
        type: TYPE,
        request: 'launch',
        name: configuration.name || nameOf(uri),
        program: uri.toString(),
        internalConsoleOptions: 'neverOpen',
      };
    },
    resolveDebugConfigurationWithSubstitutedVariables(folder, configuration): Resolved {
      if (!configuration.noDebug) return configuration;
      // Run Without Debugging only plays, so no session is started.
      void previews.showing(uriOf(String(configuration.program), folder?.uri)).run({ type: 'play' });
      return undefined;
    },
  };
}

export function registerDebugger(previews: Previews): vscode.Disposable {
  const sessions = new Set<string>();
  const adapters: vscode.DebugAdapterDescriptorFactory = {
    async createDebugAdapterDescriptor({ id, configuration, workspaceFolder }): Promise<vscode.DebugAdapterDescriptor> {
      const uri = uriOf(String(configuration.program), workspaceFolder?.uri);
      // Breakpoints are turned into cells by way of the document. A gzipped file has none, and runs without them.
      await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
      const preview = previews.showing(uri);
      preview.keepPattern();
      sessions.add(id);
      return new vscode.DebugAdapterInlineImplementation(new LifeAdapter(preview));
    },
  };
  const onSessionEnd = ({ id }: vscode.DebugSession): void => {
    const wasOurs = sessions.delete(id);
    if (wasOurs && sessions.size === 0) void closeCode();
  };
  // A reload of the window ends every session, but brings their editors back.
  void closeCode();
  return vscode.Disposable.from(
    registerCodeDocuments(),
    vscode.commands.registerCommand(`${SECTION}.addCellBreakpoint`, addCellBreakpoint),
    vscode.debug.registerDebugConfigurationProvider(TYPE, configurationProvider(previews)),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, adapters),
    vscode.debug.onDidTerminateDebugSession(onSessionEnd),
  );
}
