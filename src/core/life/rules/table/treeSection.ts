/** Reads `@TREE`: a node a line, each its depth and then a child for every state. */
import { RULE_FILE_PROBLEMS as PROBLEMS } from '../../../messages/ruleFiles';
import { RuleTree } from './lookup';
import { Fault, numberIn, offsetsOf, type Section, settingsIn, stateCountIn, stateIn, wordsIn } from './sections';

const INPUTS = new Map([
  ['4', 'N W E S C'],
  ['8', 'NW NE SW SE N W E S C'],
]);

export function readTree(section: Section): RuleTree {
  const { values, rest: lines } = settingsIn(section, ['num_states', 'num_neighbors', 'num_nodes']);
  const [stateCount, neighbourCount, nodeCount] = values;
  const states = stateCountIn(stateCount);
  const directions = INPUTS.get(neighbourCount.text);
  if (!directions) throw new Fault(neighbourCount, PROBLEMS.treeNeighbours());
  if (numberIn(nodeCount) !== lines.length) throw new Fault(nodeCount, PROBLEMS.nodeCount({ count: lines.length }));
  const inputs = offsetsOf(directions);
  const depths: number[] = [];
  const children = lines.flatMap((line) => {
    const [first, ...words] = wordsIn(line, /\S+/g);
    const depth = numberIn(first);
    if (words.length !== states || !(depth >= 1 && depth <= inputs.length))
      throw new Fault(line, PROBLEMS.badNode({ deepest: inputs.length, states }));
    const wrong = depth > 1 && words.find((word) => depths[numberIn(word)] !== depth - 1);
    if (wrong) throw new Fault(wrong, PROBLEMS.badChild({ depth: depth - 1 }));
    depths.push(depth);
    return words.map((word) => (depth === 1 ? stateIn(word, states) : numberIn(word)));
  });
  if (depths.at(-1) !== inputs.length)
    throw new Fault(lines.at(-1) ?? section.heading, PROBLEMS.badRoot({ depth: inputs.length }));
  return new RuleTree(states, inputs, Int32Array.from(children));
}
