/** What is shown in and above the text of a pattern. */
import { labels } from './catalogue';

export const HOVER = labels({
  dead: 'Cell x {x}, y {y} is dead.',
  alive: 'Cell x {x}, y {y} is alive.',
  inNamedState: 'Cell x {x}, y {y} is in state {state} ({name}).',
  inState: 'Cell x {x}, y {y} is in state {state}.',
  square: 'A square of {width}×{height} cells from x {x}, y {y}.',
  more: ['And {count} more cell.', 'And {count} more cells.'],
  edges: 'Edges: {edges}.',
  faultInRule: 'The fault in the rule file is here.',
});

export const LENS = labels({
  title: 'Open Preview',
  tooltip: 'Open the preview',
  underRule: '{verdict} (under {rule})',
});
