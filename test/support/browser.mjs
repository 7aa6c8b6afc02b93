import { chromium } from 'playwright-core';
import { findOnPath, run } from '../../scripts/project.mjs';

/** A program on PATH. As root on Debian a missing one is installed; otherwise the error says how. */
export function requireProgram(debianPackage, names, hint) {
  if (!findOnPath(...names) && process.getuid?.() === 0 && findOnPath('apt-get')) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update', '-qq'], options);
    run('apt-get', ['install', '-y', '-qq', debianPackage], options);
  }
  const program = findOnPath(...names);
  if (program) return program;
  console.error(`No ${names[0]} on PATH: install it (Debian: sudo apt-get install ${debianPackage})${hint ?? ''}.`);
  return process.exit(1);
}

/** A page in headless Chromium that can reach only this machine. */
export async function openPage(options = {}) {
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM_PATH ??
      requireProgram('chromium', ['chromium', 'chromium-browser', 'google-chrome'], ' or set CHROMIUM_PATH'),
    args: ['--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const page = await browser.newPage({
    viewport: { width: 1400, height: 900 },
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
    // Or the server compresses its 16 MB script for every load.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    ...options,
  });
  return { page, close: () => browser.close() };
}
