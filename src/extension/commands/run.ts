/** Commands that only pass a word to the page. */
import type { ViewCommand } from '../../preview/protocol/host';
import type { RunCommand } from '../../preview/protocol/run';
import type { Preview } from '../preview/preview';
import type { Registry } from './registry';

const RUN: Readonly<Record<string, RunCommand>> = {
  play: { type: 'play' },
  pause: { type: 'pause' },
  togglePlay: { type: 'togglePlay' },
  step: { type: 'step', stride: 'generation', direction: 1 },
  stepBack: { type: 'step', stride: 'generation', direction: -1 },
  reset: { type: 'reset' },
  faster: { type: 'changeSpeed', by: 1 },
  slower: { type: 'changeSpeed', by: -1 },
  showInspector: { type: 'inspect', isOn: true },
  stepEvent: { type: 'step', stride: 'event', direction: 1 },
  stepEventBack: { type: 'step', stride: 'event', direction: -1 },
  stepCell: { type: 'step', stride: 'cell', direction: 1 },
  stepCellBack: { type: 'step', stride: 'cell', direction: -1 },
  walkSlowly: { type: 'toggleStroll' },
};

/** Each is named as the page knows it. */
const VIEW: readonly Exclude<ViewCommand['type'], 'paste' | 'colour' | 'showCode'>[] = [
  'fit',
  'zoomIn',
  'zoomOut',
  'toggleFollow',
  'toggleInspector',
  'toggleCensus',
  'identify',
  'toggleDraw',
  'toggleSelect',
  'goToText',
  'runToCell',
];

/** These open something that is worked with keys. Left in the text, the focus would turn those into typing. */
const TAKING_FOCUS = [
  'showInspector',
  'toggleInspector',
  'stepEvent',
  'stepEventBack',
  'stepCell',
  'stepCellBack',
  'walkSlowly',
  'toggleDraw',
  'toggleSelect',
];

export function addRunCommands(registry: Registry): void {
  const add = (name: string, pass: (preview: Preview) => void): void =>
    registry.addForPreview(name, (preview) => {
      if (TAKING_FOCUS.includes(name) && !preview.focus) preview.takeFocus();
      pass(preview);
    });
  for (const [name, command] of Object.entries(RUN)) add(name, (preview) => void preview.run(command));
  for (const type of VIEW) add(type, (preview) => preview.view({ type }));
}
