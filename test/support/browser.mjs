import { chromium } from 'playwright-core';
import { requireProgram } from '../../scripts/system.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const findChromium = () =>
  process.env.CHROMIUM_PATH ?? requireProgram('chromium', NAMES, ' or set CHROMIUM_PATH');

/** A page in headless Chromium that can reach only this machine. */
export async function openPage(options = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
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
