/** Says what a file defines, without running any of it. */
import type { CallObstacle, FileSurvey, FunctionParameter, SurveyedFunction } from '../../../functionWire';
import type { FunctionDefinition } from './definitions';
import { obstacleIn } from './mainProgram';
import type { ParsedFile } from './parsedFile';
import { exportedNameOf, Surroundings } from './pieces';
import { reachOfCall } from './reach';
import { firstLineOf, type FunctionNode, lastLineOf, usesThis } from './syntax';

/** A file with more holds a library, and following the calls of each function would take too long. */
const MOST_FOLLOWED_FUNCTIONS = 300;

function parametersOf({ params }: FunctionNode): FunctionParameter[] {
  return params.flatMap((parameter) => {
    if (parameter.type === 'RestElement') return [];
    const isOptional = parameter.type === 'AssignmentPattern';
    const target = isOptional ? parameter.left : parameter;
    return [{ name: target.type === 'Identifier' ? target.name : '', isOptional }];
  });
}

/** The `this` of a function that nothing holds, or a private method, cannot be had from outside. */
function obstacleOfPlace({ node, path: { names } }: FunctionDefinition): CallObstacle | undefined {
  const isOutOfReach = usesThis(node) && (names.length === 1 || names.some((name) => name.startsWith('#')));
  return isOutOfReach ? { cause: 'nested', line: firstLineOf(node) } : undefined;
}

function surveyed(
  file: ParsedFile,
  definition: FunctionDefinition,
  all: readonly FunctionDefinition[],
): SurveyedFunction {
  const { name, node } = definition;
  const isFollowed = all.length <= MOST_FOLLOWED_FUNCTIONS;
  const reached = isFollowed ? reachOfCall(new Surroundings(file, node), node).nodes : new Set([node]);
  return {
    name,
    line: firstLineOf(node),
    lastLine: lastLineOf(node),
    parameters: parametersOf(node),
    reaches: all.filter((other) => other !== definition && reached.has(other.node)).map((other) => other.name),
    isGenerator: node.generator === true,
    obstacle: obstacleOfPlace(definition) ?? obstacleIn(file, reached),
  };
}

export function surveyOf(file: ParsedFile, definitions: readonly FunctionDefinition[]): FileSurvey {
  const defined = new Surroundings(file).pieces.flatMap(
    ({ writes, member }) => member ?? writes.map(({ name }) => name),
  );
  const exported = file.nodes.flatMap((node) => (node.type === 'ExportSpecifier' ? exportedNameOf(node.exported) : []));
  const otherNames = new Set([...defined, ...exported]);
  for (const { name } of definitions) otherNames.delete(name);
  return { functions: definitions.map((each) => surveyed(file, each, definitions)), otherNames: [...otherNames] };
}
