/** Our two programs. Each one's source is bundled as text from the very file that runs. */
import anyRuleText from 'source:anyRule';
import lessonText from 'source:lesson';
import pythonText from 'source:lesson.py';
import { LIFE, type Rule } from '../../life/rules/rule';
import { withTranslatedComments } from '../../messages/language';
import * as anyRule from './anyRule';
import { OwnWatchedLoop } from './chain';
import * as lesson from './lesson';
import { anyRuleLocals, lessonLocals } from './locals';
import type { Program, Translation } from './program';
import { yieldSpanIn } from './yieldSites';

function programOf(
  name: string,
  text: string,
  functions: typeof lesson | typeof anyRule,
  locals: Program['locals'],
): Program {
  const entryLine = text.split('\n').findIndex((line) => line.includes('function* eventLoop'));
  return {
    source: {
      name,
      entryLine,
      // The user's language is not known yet while this module loads.
      get text() {
        return withTranslatedComments(text, '//');
      },
    },
    locals,
    start: functions.eventLoop,
    startWatched: (...start) => new OwnWatchedLoop((functions as typeof anyRule).eventLoop(...start), functions, text),
  };
}

const PYTHON_LINES = pythonText.split(/\r?\n/);

const inSnakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Each line of lesson.py does what the same line of lesson.ts does, so one run serves for both. */
const lessonInPython: Translation = (chain) => ({
  source: {
    name: 'lesson.py',
    text: withTranslatedComments(pythonText, '#'),
    entryLine: PYTHON_LINES.findIndex((line) => line.startsWith('def event_loop')),
  },
  chain: chain.map(({ name, line }) => ({ name: inSnakeCase(name), line, ...yieldSpanIn(PYTHON_LINES[line]) })),
});

export const LESSON: Program = {
  ...programOf('lesson.ts', lessonText, lesson, lessonLocals),
  inPython: lessonInPython,
};
export const ANY_RULE = programOf('anyRule.ts', anyRuleText, anyRule, anyRuleLocals);

export const programFor = (rule: Rule): Program => (rule.text === LIFE.text ? LESSON : ANY_RULE);
