/** What can be wrong with the text of a rule, and what a rule means in words. */
import { labels, messages } from '../catalogue';

export const RULE_PROBLEMS = messages('rule', {
  unknown: '"{rule}" is not a known rule. Write a rule like B3/S23, or a name like HighLife.',
  noFile: '"{rule}" is not a known rule, and there is no file {rule}.rule in {folders}.',
  brokenFile: 'The rule file has an error at {file}:{line}:{column}. {problem}',
  unreadableFile: 'Cannot read the rule file {file}: {reason}',
  largeFile: 'The rule file {file} is past the limit of {megabytes} MB.',
  vonNeumannMachine: 'Von Neumann\'s machines are not built in, so "{rule}" runs only from a file {rule}.rule.',
  triangular: 'Triangular grids, as in "{rule}", are not supported.',
  bornFromNothing: '"{rule}" gives birth with no live neighbours, which only a B/S rule with two states may do.',
  stateCount: '"{rule}" is not a rule: there are from 2 to {most} states.',
  wolframNumber: '"{rule}" is not a rule: W takes an even number up to 254.',
  largerThanLife:
    '"{rule}" is not a rule: write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5,7-9,B7-8.',
  range: '"{rule}" is not a rule: the range is from 1 to {most}.',
  countSpan: '"{rule}" is not a rule: {span} is neither a count nor a range of counts from low to high.',
  neighbourhood: '"{rule}" is not a rule: what follows the N is no neighbourhood of range {range}.',
  tooLong: 'A rule is at most {count} characters long.',
  mapLength: '"{rule}" is not a rule: MAP takes 86, 22 or 6 characters of base64.',
  tooManyNeighbours: '"{rule}" is not a rule: a cell has {most} neighbours, not {count}.',
  lettersNeedEight: '"{rule}" is not a rule: Hensel letters need all eight neighbours.',
  noSuchShape: '"{rule}" is not a rule: {count} neighbours have no shape "{letter}".',
  alternating: 'Alternating rules, such as {rule}, are not supported. Name one rule.',
  doubtfulFile: 'In {file}, line {line}, column {column}: {problem}',
});

export const RULE_WORDS = labels({
  named: '{name}.',
  either: '{others} or {last}',
  someArrangements: '{count} (in some arrangements)',
  birth: 'A dead cell is born with {counts} live neighbours.',
  noBirth: 'No cell is ever born.',
  survival: 'A live cell survives with {counts} live neighbours.',
  noSurvival: 'No cell survives.',
  hexagonal: 'Six neighbours count, as on a hexagonal grid.',
  orthogonal: 'Only the four orthogonal neighbours count.',
  rowAbove: 'Only the three cells above count, so the pattern grows downwards.',
  span: '{from} to {to}',
  range: 'Neighbours lie up to {count} cells away.',
  square: 'They fill a square.',
  diamond: 'They fill a diamond.',
  disc: 'They fill a disc.',
  weighted: 'Each counts by its weight.',
  countsItself: 'A live cell counts itself too.',
  decay: [
    'A cell that dies spends {count} generation in another state, in which it does not count and cannot be born.',
    'A cell that dies spends {count} generations in other states, in which it does not count and cannot be born.',
  ],
  history: 'Odd states are alive. The others mark where cells have lived, and state 6 is a wall.',
  table: 'A rule table with {count} states, in which a cell has {neighbours} neighbours.',
  birthOnZero: 'B0 would fill the plane, so the board shows the difference from the background.',
});

export const STATE_NAMES = labels({
  dead: 'dead',
  alive: 'alive',
  dying: 'dying',
  onceAlive: 'once alive',
  markedAlive: 'marked, alive',
  markedDead: 'marked, dead',
  aliveAtStart: 'alive since the start',
  wall: 'wall',
  empty: 'empty',
  electronHead: 'electron head',
  electronTail: 'electron tail',
  wire: 'wire',
});
