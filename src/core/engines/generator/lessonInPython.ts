/** The lesson in Python. Each of its lines does what the same line of lesson.ts does, so one run serves for both. */
import text from 'source:lesson.py';
import { withTranslatedComments } from '../../messages/comments';
import type { Translation } from './program';
import { yieldSpanIn } from './yieldSites';

const lines = text.split(/\r?\n/);

export const lessonInPython: Translation = (chain) => ({
  source: {
    name: 'lesson.py',
    text: withTranslatedComments(text, '#'),
    entryLine: lines.findIndex((line) => line.startsWith('def event_loop')),
  },
  chain: chain.map(({ name, line }) => ({
    name: name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
    line,
    ...yieldSpanIn(lines[line]),
  })),
});
