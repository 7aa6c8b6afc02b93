/** The library by picture: an icon for each pattern in a list, and a page of them all. */
import * as vscode from 'vscode';
import { library, type LibraryEntry } from '../../core/formats/library';
import { pictureOf } from '../../core/images/picture';
import { livingCells } from '../../core/life/marks';
import type { Pattern } from '../../core/life/pattern';
import { currentLanguage } from '../../core/messages/language';
import { GALLERY, SHELF_TITLES } from '../../core/messages/topics/editorCommands';
import { DARK, LIGHT, type Rgb } from '../../core/view/colours';
import { SECTION } from '../settings';
import type { Registry } from './registry';
import { openUntitled } from './untitled';

const STYLE = `
  h2 { margin: 20px 0 8px; font-size: 13px; }
  nav { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(150px, 100%), 1fr)); gap: 8px; }
  a, a:hover { display: flex; flex-direction: column; align-items: center; gap: 2px; padding: 10px 8px; border-radius: 6px;
    border: 1px solid var(--vscode-contrastBorder, var(--vscode-panel-border));
    color: var(--vscode-foreground); text-align: center; text-decoration: none; }
  a:hover { background: var(--vscode-list-hoverBackground); }
  svg { width: 96px; height: 96px; margin-bottom: 6px; }
  small { color: var(--vscode-descriptionForeground); font-size: 11px; }`;

function svgOf(pattern: Pattern, fill: string): string {
  const { viewBox = '0 0 1 1', path = '' } = pictureOf(livingCells(pattern)) ?? {};
  return `<svg xmlns="http://www.w3.org/2000/svg" aria-hidden="true" viewBox="${viewBox}"><path fill="${fill}" d="${path}"/></svg>`;
}

export function iconOf(pattern: Pattern): vscode.IconPath {
  const uriIn = (colour: Rgb): vscode.Uri =>
    vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svgOf(pattern, `rgb(${colour.join()})`))}`);
  return { light: uriIn(LIGHT.alive), dark: uriIn(DARK.alive) };
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** Each picture is a link back to the command, with the pattern's number. */
function openGallery(): void {
  const command = `${SECTION}.browseLibrary`;
  const entries = library();
  const tileOf = (entry: LibraryEntry): string =>
    `<a href="command:${command}?${encodeURIComponent(`[${entries.indexOf(entry)}]`)}" title="${escaped(entry.description)}">
      ${svgOf(entry.pattern, 'currentColor')}<span>${escaped(entry.name)}</span><small>${escaped(entry.behaviour)}</small></a>`;
  const shelves = [...new Set(entries.map(({ shelf }) => shelf))].map((shelf) => {
    const tiles = entries.filter((entry) => entry.shelf === shelf).map(tileOf);
    return `<h2>${escaped(SHELF_TITLES[shelf]())}</h2><nav>${tiles.join('')}</nav>`;
  });
  const panel = vscode.window.createWebviewPanel(`${SECTION}Library`, GALLERY.title(), vscode.ViewColumn.Active, {
    enableCommandUris: [command],
    enableFindWidget: true,
    localResourceRoots: [],
  });
  const nonce = crypto.randomUUID();
  panel.webview.html = `<!DOCTYPE html>
<html lang="${currentLanguage().tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'">
<style nonce="${nonce}">${STYLE}</style>
</head>
<body>${shelves.join('')}</body>
</html>`;
}

export function addGalleryCommand(registry: Registry): void {
  registry.add('browseLibrary', async (number) => {
    const entry = typeof number === 'number' ? library().at(number) : undefined;
    if (!entry) return openGallery();
    registry.previews.open({ uri: (await openUntitled(entry.text, 'rle')).uri }, 'beside');
  });
}
