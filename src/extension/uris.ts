/** URIs are compared as VS Code compares files: on Windows and macOS, a path's case means nothing. */
import type * as vscode from 'vscode';

/** All that is needed of a URI here, so that tests need no VS Code. */
type UriParts = Pick<vscode.Uri, 'scheme' | 'authority' | 'path' | 'query'>;

/** The web host has no `process`, and its files are on the browser's machine. */
function ignoresCase(): boolean {
  const platform = (globalThis as { process?: { platform?: string } }).process?.platform ?? navigator.platform;
  return /^(win|darwin|mac)/i.test(platform);
}

/** Equal for any two spellings of one file. It is a key for maps, and cannot be parsed back. */
export function uriKey({ scheme, authority, path, query }: UriParts): string {
  const folded = scheme === 'file' && ignoresCase() ? path.toLowerCase() : path;
  return JSON.stringify([scheme, authority.toLowerCase(), folded, query]);
}

export function isSameUri(a: UriParts | undefined, b: UriParts | undefined): boolean {
  return a !== undefined && b !== undefined && uriKey(a) === uriKey(b);
}

/** Keeps the first of the URIs that name one file. */
export function withoutRepeats<Uri extends UriParts>(uris: readonly Uri[]): Uri[] {
  const firsts = new Map<string, Uri>();
  for (const uri of uris) if (!firsts.has(uriKey(uri))) firsts.set(uriKey(uri), uri);
  return [...firsts.values()];
}

/** The rest of the path, if `uri` is `parent` or lies below it. */
export function pathWithin(parent: UriParts, { scheme, authority, path }: UriParts): string | undefined {
  const rest = path.slice(parent.path.length);
  const start = { scheme, authority, path: path.slice(0, parent.path.length), query: parent.query };
  const endsAtWholeName = rest === '' || rest.startsWith('/');
  return isSameUri(parent, start) && endsAtWholeName ? rest : undefined;
}

/** The last part of the path, with its extension. */
export function nameOf(uri: UriParts): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}
