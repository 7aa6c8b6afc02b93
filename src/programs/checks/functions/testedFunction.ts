/** A function that has been loaded, with all that its code tells about how to call it. */
import type { TwoStateRule } from '../../../core/life/rules/twoState';
import { FUNCTION_DOUBTS, FUNCTION_NOTES, FUNCTION_OBSTACLES } from '../../../core/messages/topics/functions';
import { mistakeOfFault } from '../../faults';
import type { LoadedFunction, SurveyedFunction } from '../../functionWire';
import type { LaunchedRunner } from '../../runner';
import { takesBoard } from './candidates';
import { cannotTell } from './cannotTell';
import { type OwnSizes, ownSizesOf } from './ownSizes';
import { type ParameterRole, rolesOf } from './parameters';
import type { ProgramFault } from '../../wire';

export interface TestedFunction {
  readonly runner: LaunchedRunner;
  readonly rule: TwoStateRule;
  readonly surveyed: SurveyedFunction;
  readonly loaded: LoadedFunction;
  readonly roles: readonly ParameterRole[];
  readonly ownSizes: OwnSizes;
}

const describeFault = (fault: ProgramFault, { language }: LaunchedRunner): string =>
  mistakeOfFault(fault, { language }).reason.text.trim();

export function lacksModule({ language }: LaunchedRunner, name: string, module: string, line: number): never {
  const advice = language === 'python' ? [FUNCTION_NOTES.otherPython().text] : [];
  return cannotTell(FUNCTION_DOUBTS.missingModule({ name, module }), line, advice);
}

export async function loadFunction(
  runner: LaunchedRunner,
  surveyed: SurveyedFunction,
  rule: TwoStateRule,
): Promise<TestedFunction> {
  const { name, line, obstacle, parameters } = surveyed;
  if (!takesBoard(surveyed)) cannotTell(FUNCTION_DOUBTS.takesNoBoard({ name }), line);
  if (obstacle) cannotTell(FUNCTION_OBSTACLES[obstacle.cause]({ name }), obstacle.line);
  const loaded = await runner.ask('load', { name });
  const { fault, missingModule } = loaded;
  const place = fault?.lines.at(-1) ?? line;
  if (missingModule) lacksModule(runner, name, missingModule, place);
  if (fault) cannotTell(FUNCTION_DOUBTS.notLoaded({ name }), place, [describeFault(fault, runner)]);
  return { runner, rule, surveyed, loaded, roles: rolesOf(parameters), ownSizes: ownSizesOf(loaded) };
}
