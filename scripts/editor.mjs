// Finds the editor for `npm start` and `npm test`: code-server if it or micromamba is at hand, else desktop VS Code.
// LIFE_EDITOR overrides that: "desktop", "code-server", or the path of either program.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { findOnPath, run } from './system.mjs';

/** Where programs that are installed once are kept. */
export const cache = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'life-preview');

/** conda-forge's launcher splits arguments at spaces and takes any `node`, so its script is run directly. */
function condaCommand(prefix) {
  const command = [path.join(prefix, 'bin/node'), path.join(prefix, 'share/code-server/out/node/entry.js')];
  return command.every((file) => fs.existsSync(file)) ? command : undefined;
}

function codeServerAt(program) {
  return { kind: 'code-server', command: condaCommand(path.resolve(program, '../..')) ?? [program] };
}

/** The `X.app` at the start of a path that is either that bundle or a program in its `Contents/MacOS`. */
const MACOS_BUNDLE = /^.*\.app(?=[\\/]Contents[\\/]MacOS[\\/]|[\\/]?$)/;

/** On macOS the program's name varies with the release, so it is read from the bundle that the path leads to. */
export function desktopAt(program) {
  const bundle = MACOS_BUNDLE.exec(program)?.[0];
  if (!bundle) return { kind: 'desktop', program };
  const list = fs.readFileSync(path.join(bundle, 'Contents/Info.plist'), 'utf8');
  const [, name] = /<key>CFBundleExecutable<\/key>\s*<string>([^<]+)/.exec(list);
  return { kind: 'desktop', program: path.join(bundle, 'Contents/MacOS', name) };
}

/** The code-server on the path, or else our own, which is installed the first time if there is a micromamba. */
function findCodeServer() {
  const onPath = findOnPath('code-server');
  if (onPath) return codeServerAt(onPath);
  const prefix = path.join(cache, 'code-server');
  if (!condaCommand(prefix) && findOnPath('micromamba')) {
    console.log(`Installing code-server into ${prefix}`);
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', 'code-server']);
  }
  const command = condaCommand(prefix);
  return command && { kind: 'code-server', command };
}

async function downloadDesktop() {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return desktopAt(await downloadAndUnzipVSCode({ cachePath: cache }));
}

export async function findEditor() {
  const wanted = process.env.LIFE_EDITOR;
  if (!wanted) return findCodeServer() ?? downloadDesktop();
  if (wanted === 'desktop') return downloadDesktop();
  if (wanted === 'code-server') {
    const found = findCodeServer();
    if (!found) throw new Error('LIFE_EDITOR asks for code-server, but neither it nor micromamba is on PATH.');
    return found;
  }
  if (!fs.existsSync(wanted))
    throw new Error(`LIFE_EDITOR is not "desktop", "code-server" or a program's path: ${wanted}`);
  return path.basename(wanted).startsWith('code-server') ? codeServerAt(wanted) : desktopAt(wanted);
}

// A signal would end this process without its exit listeners, which end the editors.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.once(signal, () => process.exit(128 + os.constants.signals[signal]));

/** A folder for an editor's settings and extensions, removed when this process ends. */
export function makeProfile(settings) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'life-')));
  const settingsFile = path.join(folder, 'data/User/settings.json');
  const extensionsFolder = path.join(folder, 'extensions');
  fs.mkdirSync(path.dirname(settingsFile), { recursive: true });
  fs.writeFileSync(settingsFile, JSON.stringify(settings));
  const children = new Set();
  const close = () => {
    for (const child of children) {
      try {
        // Its process group holds the server and the extension host.
        process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
      } catch {
        // It has ended already.
      }
    }
    children.clear();
    process.off('exit', close);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  };
  process.once('exit', close);
  return {
    folder,
    settingsFile,
    extensionsFolder,
    children,
    close,
    args: ['--user-data-dir', path.join(folder, 'data'), '--extensions-dir', extensionsFolder],
  };
}

const OUTPUT_KEPT = 10_000;

/** Resolves when the program ends or, given `ready`, with the first match of that in its output. */
export function start(profile, [program, ...args], ready) {
  const { folder } = profile;
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  for (const name of ['VSCODE_IPC_HOOK_CLI', 'ELECTRON_RUN_AS_NODE', 'PORT', 'CODE_SERVER_HOST']) delete env[name];
  const options = { env, detached: process.platform !== 'win32', stdio: ['ignore', 'pipe', 'pipe'] };
  const child = spawn(program, args, options);
  profile.children.add(child);
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-OUTPUT_KEPT);
        if (ready?.test(output)) resolve(ready.exec(output)[0]);
      });
    }
    child.on('error', reject);
    child.on('close', (code) => {
      profile.children.delete(child);
      if (code === 0 && !ready) resolve();
      else reject(new Error(`${path.basename(program)} ended with status ${code}:\n${output}`));
    });
  });
}

export async function installExtension(editor, profile, vsix) {
  const command = editor.command ?? [
    (await import('@vscode/test-electron')).resolveCliPathFromVSCodeExecutablePath(editor.program),
  ];
  await start(profile, [...command, ...profile.args, '--install-extension', vsix]);
}

/**
 * Starts code-server on the loopback address. It gives a function that makes the address of a folder in it, with
 * `files` for options of the workbench that name a file, such as `extensionDevelopmentPath`.
 */
export async function serve(editor, profile, { isRestricted = false } = {}) {
  const options = [
    '--auth',
    'none',
    '--bind-addr',
    '127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-proxy',
    '--ignore-last-opened',
  ];
  if (!isRestricted) options.push('--disable-workspace-trust');
  const origin = await start(
    profile,
    [...editor.command, ...profile.args, ...options],
    /http:\/\/127\.0\.0\.1:\d+(?=\/)/,
  );
  return (folder, files = {}) => {
    const payload = Object.entries(files).map(([key, file]) => [
      key,
      `vscode-remote://${new URL(origin).host}${encodeURI(file)}`,
    ]);
    const query = new URLSearchParams({ folder, payload: JSON.stringify([['skipWelcome', 'true'], ...payload]) });
    return `${origin}/?${query}`;
  };
}
