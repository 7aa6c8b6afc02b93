/** Our two programs. Each one's source is bundled as text from the very file that runs. */
import anyRuleText from 'source:anyRule';
import lessonText from 'source:lesson';
import { LIFE, type Rule } from '../../life/rules/rule';
import { withTranslatedComments } from '../../messages/comments';
import * as anyRule from './anyRule';
import { ChainWatcher } from './chain';
import * as lesson from './lesson';
import { lessonInPython } from './lessonInPython';
import { anyRuleLocals, lessonLocals } from './locals';
import type { Program } from './program';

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
      get text() {
        return withTranslatedComments(text, '//');
      },
    },
    locals,
    start: functions.eventLoop,
    startWatched: (...start) => new ChainWatcher((functions as typeof anyRule).eventLoop(...start), functions, text),
  };
}

export const LESSON: Program = {
  ...programOf('lesson.ts', lessonText, lesson, lessonLocals),
  inPython: lessonInPython,
};
export const ANY_RULE = programOf('anyRule.ts', anyRuleText, anyRule, anyRuleLocals);

export const programFor = (rule: Rule): Program => (rule.text === LIFE.text ? LESSON : ANY_RULE);
