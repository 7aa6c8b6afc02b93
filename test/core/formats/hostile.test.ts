import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { textOf } from '../../../src/core/formats/bytes';
import { editCells } from '../../../src/core/formats/edit';
import { tidied } from '../../../src/core/formats/tidy';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { FORMAT_NAMES } from '../../../src/core/formats/formats';
import { writePattern } from '../../../src/core/formats/write';
import { seededRandom } from '../../../src/core/life/random';
import { Refusal } from '../../../src/core/messages/refusal';
import { patternFrom, point, runs, SEED } from '../../support/boards';
import { SAMPLES } from '../../support/samples';

const READ_ONLY_SAMPLES = {
  'includes.lif': '#B dot\n#R 1 1\n0 0\n#E\n#B two\n#I :dot\n#P 1 0\n*\n#E\n#I :two 5 5 1 -1\n',
  'boards.txt': 'Step 0\n.#.\n.#.\n\nStep 1\n...\n###\n\nStep 2\n.#.\n.#.\n',
  'frames.txt': '+---+\n| # |\n| # |\n+---+\n\x1b[2J+---+\n|   |\n|\x1b[1m###|\n+---+\n',
  'blanks.txt': 'Gen 0\n* *\n  *\n\nGen 1\n    *\n*\n\n',
  'boards.jsonl': '{"rule":"B3/S23","grid":[[0,1,0],[0,1,0]]}\n{"grid":[[0,0,0],[1,1,1]]}\n',
  'columns.txt': ' 0  |  1\n--- | -*-\n*** | -*-\n',
  'words.csv': 'TRUE,FALSE\nFALSE,TRUE\n\nTRUE,TRUE\nFALSE,TRUE\n',
  'stars.mcl': '#MCell 4.20\n#GAME Generations\n#RULE 345/2/40\n#BOARD 15x4\n#WRAP 1\n#D a\n#L $.aA1\n#L 1B\n',
  'bugs.mcl': '#MCell 4.20\n#GAME Larger than Life\n#RULE R2,C0,M1,S5..9,B6..7,NM\n#L 3A$A.A\n',
  'table.rle':
    'x = 2, y = 1, rule = T\nAB!\n@RULE T\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:reflect\n0,1,0,2\n',
  'letters.txt': '6\n6\n  \nAA  **\nAA  **\n',
};

const PIECES = [
  ']',
  '{',
  '> ',
  '```\n',
  '[code]',
  '，',
  '\x1b[H',
  '\f',
  '#I :',
  '|',
  '\n',
  '\r',
  ' ',
  '\t',
  '#',
  '!',
  '$',
  '-',
  '0',
  '9',
  '99999',
  '1'.repeat(25),
  '.',
  '*',
  'o',
  'b',
  'z',
  'y',
  'pA',
  ':',
  ',',
  '=',
  '#R ',
  '#P ',
  '[',
  '"',
  '😀',
  '\ud83d',
  '\x1b',
  '\uFEFF',
  ':T3,0',
  'x = ',
];

function mutated(text, random) {
  const below = (limit) => Math.floor(random() * limit);
  for (let count = 1 + below(4); count > 0; count--) {
    const at = below(text.length + 1);
    const from = below(text.length);
    const inserted = [
      '',
      PIECES[below(PIECES.length)],
      String.fromCharCode(below(256)),
      text.slice(from, from + below(20)),
    ][below(4)];
    text = text.slice(0, at) + inserted + text.slice(at + (random() < 0.5 ? below(6) : 0));
  }
  return text;
}

describe('mutated files', function () {
  this.timeout(runs(120_000));

  it('give every parser a pattern or a located error', () => {
    const random = seededRandom(SEED);
    const samples = [...Object.entries(SAMPLES), ...Object.entries(READ_ONLY_SAMPLES)];
    for (let run = 0; run < runs(1000); run++) {
      const [fileName, original] = samples[run % samples.length];
      const text = mutated(original, random);
      for (const format of [undefined, ...FORMAT_NAMES]) {
        try {
          const reading = readPattern(text, { fileName, format });
          const problems = locateProblems(reading);
          assert.ok(reading.pattern || problems.some(({ severity }) => severity === 'error'));
          for (const { line, column, range, message } of problems)
            assert.ok(
              line >= 1 &&
                column >= 1 &&
                range.start <= range.end &&
                range.end <= text.length + 1 &&
                !/[\p{Cc}](?<!\t)/u.test(message),
              message,
            );
          if (format !== undefined || !reading.pattern || reading.pattern.cells.population > 1e6) continue;
          reading.body.map.regionsIn({ start: 0, end: text.length });
          tidied(reading);
          const { boards } = reading.body;
          if (boards) {
            const last = boards.count - 1;
            const alive = boards.statesOf(last).reduce((sum, state) => sum + state, 0);
            assert.equal(BigInt(alive), boards.cellsOf(last).population);
            assert.equal(boards.cellsOf(0).population, reading.body.cells.population);
            assert.ok(boards.rangeOfCell(last, boards.height - 1, boards.width - 1).end <= text.length);
          }
          try {
            editCells(reading, [
              { ...point(1, 1), state: 1 },
              { ...point(1, 0), state: 0 },
            ]);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
          assert.equal(
            patternFrom(writePattern(reading.pattern, 'macrocell').text).cells.population,
            reading.pattern.cells.population,
          );
        } catch (error) {
          throw new Error(`${JSON.stringify(text)} as ${format}: ${error.message}`, { cause: error });
        }
      }
    }
  });
});

const tree = (levels) =>
  `[M2]\n${'********$'.repeat(8)}\n${Array.from({ length: levels - 3 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`).join('\n')}`;

describe('small files that describe enormous things', () => {
  const REFUSED = {
    'a run of 10^15 cells': '1000000000000000o!',
    'a count of 400 digits': `${'7'.repeat(400)}bo!`,
    'a coordinate of 400 digits': `#Life 1.06\n1 ${'7'.repeat(400)}`,
    'a tree 100,000 levels deep': tree(100_000),
    'includes that double forty times': `#I :b0\n${Array.from({ length: 40 }, (_, n) => `#B b${n}\n#I :b${n + 1}\n#I :b${n + 1} 1 0\n#E\n`).join('')}#B b40\n*\n#E`,
    'counts of a million on every row': `!a\n${'999999.O\n'.repeat(500)}`,
    'many long runs': `${'99999999o$'.repeat(500)}!`,
    'a recording of too many lines': 'Step 1\n.#.\n.#.\n\n'.repeat(2_500_001),
  };
  for (const [name, text] of Object.entries(REFUSED)) {
    it(`refuses ${name}`, () => assert.match(readPattern(text).problems[0].message, /past the limit/));
  }

  it('reads a tree hundreds of levels deep without expanding it', () => {
    assert.equal(patternFrom(tree(900)).cells.population, 4n ** 900n);
    assert.equal(patternFrom(writePattern(patternFrom(tree(900)), 'macrocell').text).cells.population, 4n ** 900n);
  });

  it('refuses to spell out a full square of 2^80 cells', () => {
    for (const format of FORMAT_NAMES.filter((name) => name !== 'macrocell'))
      assert.throws(() => writePattern(patternFrom(tree(40)), format), Refusal);
  });

  it('refuses gigabytes of gzipped zeros, and damaged gzip', () => {
    assert.throws(() => textOf(Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(2 ** 23))))), /past the limit/);
    assert.throws(() => textOf(gzipSync(SAMPLES['glider.rle']).subarray(0, 40)), /cut short/);
    const wrongSum = gzipSync(SAMPLES['glider.rle']);
    wrongSum[wrongSum.length - 6] ^= 1;
    assert.throws(() => textOf(wrongSum), /damaged/);
  });
});
