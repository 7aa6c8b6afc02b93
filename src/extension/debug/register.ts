import * as vscode from 'vscode';
import { DEBUGGER } from '../../core/messages/debugger';
import { activePatternUri } from '../commands/registry';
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
      const uri = activePatternUri(previews) ?? previews.current?.source.uri;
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
      // Breakpoints are turned into cells by way of the text. A gzipped file has neither.
      await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
      const preview = previews.showing(uri);
      preview.keepPattern();
      sessions.add(id);
      return new vscode.DebugAdapterInlineImplementation(new LifeAdapter(preview));
    },
  };
  // A reload ends a session, but brings its editors back.
  void closeCode();
  return vscode.Disposable.from(
    registerCodeDocuments(),
    vscode.commands.registerCommand(`${SECTION}.addCellBreakpoint`, addCellBreakpoint),
    vscode.debug.registerDebugConfigurationProvider(TYPE, configurationProvider(previews)),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, adapters),
    vscode.debug.onDidTerminateDebugSession(({ id }) => sessions.delete(id) && sessions.size === 0 && closeCode()),
  );
}
