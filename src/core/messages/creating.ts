/** The commands that make a new pattern. */
import { labels } from './catalogue';

export const CREATING = labels({
  gliderComment: 'A glider',
  startFromLibrary: 'Start from a classic pattern',
  insertFromLibrary: 'Insert a classic pattern',
  credited: '{description} — {author}',
  randomTitle: 'New Random Board ({step} of 3)',
  width: 'Width in cells',
  height: 'Height in cells',
  alive: 'Number of live cells',
});

export const SHELF_TITLES = labels({
  spaceships: 'Spaceships',
  oscillators: 'Oscillators',
  guns: 'Guns and puffers',
  methuselahs: 'Long-lived seeds',
  stillLifes: 'Still lifes',
  wireWorld: 'WireWorld',
  otherRules: 'Other rules',
});
