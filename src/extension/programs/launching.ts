/** The one way by which the extension runs a learner's code. */
import launch from 'host:launch';
import * as vscode from 'vscode';
import { LAUNCH_PROBLEMS } from '../../core/messages/programs';
import { Refusal } from '../../core/messages/refusal';
import { type Launch, languageOf, type Runner } from '../../programs/runner';
import { SECTION } from '../settings';
import { isSameUri, nameOf } from '../uris';

/** The part of the Python extension's API that we use. */
interface PythonApi {
  readonly environments: {
    getActiveEnvironmentPath(resource: vscode.Uri): { readonly path: string };
    resolveEnvironment(path: string): Promise<{ readonly executable: { readonly uri?: vscode.Uri } } | undefined>;
  };
}

/** The part of the Python Environments extension's API that we use. */
interface EnvironmentsApi {
  getEnvironment(
    resource: vscode.Uri,
  ): Promise<{ readonly execInfo: { readonly run: { readonly executable: string } } } | undefined>;
}

async function pythonExtensionsChoice(program: vscode.Uri): Promise<string | undefined> {
  // While this other extension is in charge, the path that the Python extension gives can be stale.
  const environments = vscode.extensions.getExtension<EnvironmentsApi | undefined>('ms-python.vscode-python-envs');
  if (environments && vscode.workspace.getConfiguration('python').get('useEnvironmentsExtension') === true) {
    const environment = await (await environments.activate())?.getEnvironment(program);
    if (environment) return environment.execInfo.run.executable;
  }
  const api = await vscode.extensions.getExtension<PythonApi>('ms-python.python')?.activate();
  const chosen = await api?.environments.resolveEnvironment(api.environments.getActiveEnvironmentPath(program).path);
  return chosen?.executable.uri?.fsPath;
}

async function pythonFor(program: vscode.Uri): Promise<string | undefined> {
  const setting = vscode.workspace.getConfiguration(SECTION, program).get('python');
  // An extension that fails leaves the choice to the path.
  if (typeof setting !== 'string' || !setting.trim()) return pythonExtensionsChoice(program).catch(() => undefined);
  const python = setting.trim().replace(/^\$\{workspaceFolder\}/, '.');
  const isRelative = /[\\/]/.test(python) && !/^([a-z]:|~)?[\\/]/i.test(python);
  const folder = vscode.workspace.getWorkspaceFolder(program)?.uri ?? vscode.Uri.joinPath(program, '..');
  return isRelative ? vscode.Uri.joinPath(folder, python).fsPath : python;
}

/** Throws a refusal that says what is needed, if nothing can run here. */
export function requireLaunch(): Launch {
  if (!launch) throw new Refusal(LAUNCH_PROBLEMS.noProcesses());
  if (!vscode.workspace.isTrusted) throw new Refusal(LAUNCH_PROBLEMS.untrusted());
  return launch;
}

/** A program runs from its file, so what the user sees must be there first. */
export async function saveProgram(program: vscode.Uri): Promise<void> {
  requireLaunch();
  const document = vscode.workspace.textDocuments.find(({ uri }) => isSameUri(uri, program));
  // VS Code saves when a test starts, and that save cancels one of ours. Saving once more waits for it to end.
  const isSaved = !document?.isDirty || (await document.save()) || (await document.save()) || !document.isDirty;
  if (program.scheme !== 'file' || !isSaved) throw new Refusal(LAUNCH_PROBLEMS.notOnDisk({ name: nameOf(program) }));
}

/** Cancelling ends the process, at any time. */
export async function launchProgram(program: vscode.Uri, token: vscode.CancellationToken): Promise<Runner> {
  const start = requireLaunch();
  const python = languageOf(program.path) === 'python' ? await pythonFor(program) : undefined;
  return start(program.fsPath, {
    python,
    onLaunch: (stop) => (token.isCancellationRequested ? stop() : token.onCancellationRequested(stop)),
  });
}
