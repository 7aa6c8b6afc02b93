/** What is said of each format: its names, and a warning for each thing that it has no place for. */
import { labels, messages } from '../catalogue';

export const GRID = messages('grid', {
  title: 'Grid',
  summary: 'rows drawn with two symbols',
  description: 'Read as an empty grid',
  tooLong: 'As a grid the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesGeneration: 'A grid cannot hold the generation ({generation}).',
  losesStates: 'A grid cannot hold more than two states, so every cell that is not dead would read back as alive.',
  losesPosition: 'A grid cannot hold the position: the corner at ({left}, {top}) becomes (0, 0).',
  movesCorner: 'A grid counts from its corner, so ({left}, {top}) becomes (0, 0).',
});

export const GRID_LABELS = labels({
  emptyTitle: 'Empty grid',
  title: 'Grid of {alive} on {dead}',
  titleOnBlanks: 'Grid of {alive} on blanks',
  description: 'Read as rows: {alive} is alive, {dead} is dead',
  descriptionOnBlanks: 'Read as rows: {alive} is alive, a blank is dead',
});

export const COORDINATES = messages('coordinates', {
  title: 'Coordinates',
  summary: 'a pair x y for each live cell',
  description: 'Read as a list of live cells',
  tooLong:
    'As a list of coordinates the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesRule: 'A list of coordinates cannot hold the rule {rule}, except on a line that other programs may ignore.',
  losesEdges: 'A list of coordinates cannot hold the edges ({edges}), so the pattern is now on the plane.',
  losesGeneration: 'A list of coordinates cannot hold the generation ({generation}).',
  losesStates:
    'A list of coordinates cannot hold more than two states, so every cell that is not dead would read back as alive.',
});

export const PLAINTEXT = messages('plaintext', {
  title: 'Plaintext',
  summary: '.cells: rows of . and O',
  description: 'Read as plaintext rows',
  tooLong: 'As plaintext the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesRule: 'Plaintext cannot hold the rule {rule}, except on a line that other programs may ignore.',
  losesEdges: 'Plaintext cannot hold the edges ({edges}), so the pattern is now on the plane.',
  losesGeneration: 'Plaintext cannot hold the generation ({generation}).',
  losesStates: 'Plaintext cannot hold more than two states, so every cell that is not dead would read back as alive.',
  losesPosition: 'Plaintext cannot hold the position: the corner at ({left}, {top}) becomes (0, 0).',
});

export const LIFE_105 = messages('life105', {
  title: 'Life 1.05',
  summary: 'blocks of . and *',
  description: 'Read as a Life 1.05 file',
  tooLong: 'As Life 1.05 the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesGeneration: 'Life 1.05 cannot hold the generation ({generation}).',
  losesStates: 'Life 1.05 cannot hold more than two states, so every cell that is not dead would read back as alive.',
});

export const LIFE_106 = messages('life106', {
  title: 'Life 1.06',
  summary: 'a header, then a pair a line',
  description: 'Read as a Life 1.06 file',
  tooLong: 'As Life 1.06 the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesRule: 'Life 1.06 cannot hold the rule {rule}, except on a line that other programs may ignore.',
  losesEdges: 'Life 1.06 cannot hold the edges ({edges}), so the pattern is now on the plane.',
  losesGeneration: 'Life 1.06 cannot hold the generation ({generation}).',
  losesStates: 'Life 1.06 cannot hold more than two states, so every cell that is not dead would read back as alive.',
});

export const RLE = messages('rle', {
  title: 'RLE',
  summary: 'what Golly and the forums use',
  description: 'Read as an RLE file',
  tooLong: 'As RLE the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  tooManySquares: 'As RLE the pattern would be past the limit of {count} occupied 16×16 squares. Use macrocell.',
});

export const MACROCELL = messages('macrocell', {
  title: 'Macrocell',
  summary: 'for huge, regular patterns',
  description: 'Read as a macrocell file',
  tooLong: 'As macrocell the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  tooDeep: 'As macrocell the pattern would be past the limit of {levels} levels.',
});

export const MCELL = messages('mcell', {
  title: 'MCell',
  summary: ".mcl: Mirek's Cellebration",
  description: 'Read as an MCell file',
  tooLong: 'As MCell the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesGeneration: 'MCell cannot hold the generation ({generation}).',
  otherEdges: 'MCell cannot hold the edges ({edges}), so the pattern is now on the plane.',
  moves: 'MCell cannot hold this position, so the cells have moved to the right or down.',
});

export const APGCODE = messages('apgcode', {
  title: 'apgcode',
  summary: 'one word, such as xq4_153',
  description: 'Read as the code of an object (apgcode)',
  tooLong: 'As an apgcode the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesRule: 'An apgcode cannot hold the rule {rule}, except on a line that other programs may ignore.',
  losesEdges: 'An apgcode cannot hold the edges ({edges}), so the pattern is now on the plane.',
  losesGeneration: 'An apgcode cannot hold the generation ({generation}).',
  losesStates: 'An apgcode cannot hold more than two states, so every cell that is not dead would read back as alive.',
  losesPosition: 'An apgcode cannot hold the position.',
  losesPhase: 'An apgcode cannot hold the phase and orientation: the code is the canonical one.',
  notPeriodic:
    'The pattern is not known to be a still life, an oscillator or a spaceship. The code spells its cells, but "xs" is not true of it.',
});

export const JSON_LISTS = messages('json', {
  title: 'JSON',
  summary: 'a matrix of 0 and 1, or a list of pairs',
  description: 'Read as a list',
  tooLong: 'As JSON the pattern would be past the limit of {megabytes} MB. Macrocell is the most compact format.',
  losesStates: 'JSON cannot hold more than two states, so every cell that is not dead would read back as alive.',
  movesCorner: 'A matrix counts from its corner, so ({left}, {top}) becomes (0, 0).',
});

export const JSON_LABELS = labels({
  matrix: 'Read as a list of rows',
  pairs: 'Read as a list of live cells: x, then y',
  rowFirstPairs: 'Read as a list of live cells: the row, then the column',
});
