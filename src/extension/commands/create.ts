import * as vscode from 'vscode';
import { library, type LibraryEntry } from '../../core/formats/library';
import type { FormatName } from '../../core/formats/types';
import { writePattern } from '../../core/formats/write';
import { randomBoardFault } from '../../core/life/random';
import type { Message } from '../../core/messages/catalogue';
import { Refusal } from '../../core/messages/refusal';
import { CREATING, SHELF_TITLES } from '../../core/messages/topics/editorCommands';
import { parseCount } from '../../core/operations/count';
import type { Preview } from '../preview/preview';
import { iconOf } from './libraryPictures';
import { ask } from './prompts';
import type { Registry } from './registry';
import { anySeed, soupOf } from './soups';
import { openUntitled } from './untitled';

const FIRST_GLIDER = `........
..#.....
...#....
.###....
........
........
........
........
`;

export function openGlider(): Promise<vscode.TextDocument> {
  return openUntitled(`# ${CREATING.gliderComment()}\n${FIRST_GLIDER}`, 'grid');
}

async function pickFromLibrary(placeHolder: string): Promise<LibraryEntry> {
  const items = library().flatMap((entry, index, all): (vscode.QuickPickItem & { entry?: LibraryEntry })[] => {
    const {
      name,
      shelf,
      behaviour,
      description,
      pattern: { author },
    } = entry;
    const detail = author ? CREATING.credited({ description, author }) : description;
    const item = { entry, iconPath: iconOf(entry.pattern), label: name, description: behaviour, detail };
    const heading = { label: SHELF_TITLES[shelf](), kind: vscode.QuickPickItemKind.Separator };
    return index > 0 && all[index - 1].shelf === shelf ? [item] : [heading, item];
  });
  const chosen = await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  if (!chosen?.entry) throw new vscode.CancellationError();
  return chosen.entry;
}

function askNumber(
  prompt: string,
  value: number,
  step: number,
  faultOf: (number: number) => Message | undefined,
): Promise<number> {
  return ask({ title: CREATING.randomTitle({ step }), prompt, value: String(value) }, (text) => {
    const number = Number(parseCount(text));
    const fault = faultOf(number);
    if (fault) throw new Refusal(fault);
    return number;
  });
}

export function addCreatingCommands(registry: Registry): void {
  const create = async (text: string, format: FormatName): Promise<Preview> =>
    registry.previews.open({ uri: (await openUntitled(text, format)).uri }, 'beside');
  registry.add('newGlider', async () => registry.previews.open({ uri: (await openGlider()).uri }, 'beside'));
  registry.add('newFromLibrary', async () => create((await pickFromLibrary(CREATING.startFromLibrary())).text, 'rle'));
  registry.add('newRandomBoard', async () => {
    const width = await askNumber(CREATING.width(), 64, 1, (number) => randomBoardFault(number, 1, 0));
    const height = await askNumber(CREATING.height(), width, 2, (number) => randomBoardFault(width, number, 0));
    const alive = await askNumber(CREATING.alive(), Math.round((width * height) / 3), 3, (number) =>
      randomBoardFault(width, height, number),
    );
    const board = soupOf({ width, height, alive, seed: anySeed() });
    await create(writePattern(board, 'grid').text, 'grid');
  });
  registry.addForPreview('insertPattern', async (preview) => {
    const { text } = await pickFromLibrary(CREATING.insertFromLibrary());
    preview.takeFocus();
    preview.view({ type: 'paste', text });
  });
}
