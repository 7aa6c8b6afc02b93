/** Recordings and comparisons in the editor. */
import { labels, messages } from '../catalogue';

export const CHECK = labels({
  name: 'Verdict',
  lens: ['Verify this recording of {count} board', 'Verify this recording of {count} boards'],
  aboutRecording: 'The recording in the text, whose boards come back when you stop using {name}:',
  aboutProgram: 'The program {name}, run from the first board of that recording:',
  working: 'Checking the boards…',
  goToMistake: 'Go to board {board}',
  showRight: 'Show the right board',
  showTheirs: "Show the program's board",
  legend: ['{count} wrong cell: × should be dead, • alive.', '{count} wrong cells: × should be dead, • alive.'],
  rightLegend: 'The program went wrong at the framed cells.',
  before: 'The board before:',
  timeline: 'Drag to any of the {count} boards. The graph shows the population.',
});

export const RECORDINGS = messages('recordings', {
  none: 'Neither the active file nor the clipboard holds a recording: two or more boards of one size, as a program printed them.',
  damaged: 'The active file cannot be read as a recording, and the clipboard holds none. Line {line}: {problem}',
  cell: 'Board {board}, row {row}, column {column}: {why}',
});

export const COMPARE_WITH = labels({
  prompt: 'Compare with',
  browse: 'Another File…',
  clipboard: 'The Clipboard',
  clipboardName: 'the clipboard',
  button: 'Compare',
});
