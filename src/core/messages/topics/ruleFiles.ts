/** What can be wrong in a .rule file. */
import { messages } from '../catalogue';

export const RULE_FILE_PROBLEMS = messages('ruleFile', {
  tooLarge: 'A rule file is at most {megabytes} MB.',
  noTransitions: 'This rule has neither an @TABLE nor an @TREE section.',
  bornFromNothing: 'This rule changes an empty cell among empty cells, so it would fill the plane.',
  missingSetting: 'This section does not say its {name}.',
  stateCount: 'A rule has from 2 to {most} states.',
  noSuchState: 'There is no state {state}: the last one is {last}.',
  neighbourhood: 'The neighbourhood "{name}" is not supported. Use vonNeumann, Moore, hexagonal or oneDimensional.',
  symmetry: 'The symmetries of the {neighbourhood} neighbourhood are {names}.',
  badVariable: 'A variable needs a name, an equals sign, and at least one state in braces.',
  noSuchVariable: '"{name}" is neither a state nor a variable that is defined above.',
  tooFewEntries: 'A transition lists the cell, its neighbours and the new state: {wanted} entries, not {count}.',
  tooManyEntries: 'A transition has {wanted} entries, not {count}. The rest are skipped.',
  unboundOutput: 'The new state "{name}" must also stand among the inputs, which give it its value.',
  tooManyTransitions: 'With its variables and symmetries, the table expands past the limit of {count} transitions.',
  treeNeighbours: 'A tree has 4 or 8 neighbours.',
  nodeCount: 'This is not the number of nodes that follow, which is {count}.',
  badNode: 'A node is its depth, from 1 to {deepest}, and then {states} numbers.',
  badChild: 'This must be the number of an earlier node of depth {depth}.',
  badRoot: 'The last node is the root, and must have depth {depth}.',
  badColour: 'This line is skipped. A colour is a state and its red, green and blue, each up to 255.',
});
