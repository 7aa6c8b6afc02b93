import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readPattern } from '../../../src/core/formats/read';
import { FORMAT_NAMES } from '../../../src/core/formats/formats';
import { writePattern } from '../../../src/core/formats/write';
import { sameShape } from '../../../src/core/life/cells/cellOps';
import { cellsOf } from '../../../src/core/life/cells/cellsBuilder';
import { fullRuleText, withinGrid } from '../../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../../src/core/life/random';
import { boundedGridOf, parseRuleAndGrid } from '../../../src/core/life/ruleAndGrid';
import { assertCells, check, GLIDER_BOARD, patternFrom, point, somePlaces } from '../../support/boards';
import { SAMPLES } from '../../support/samples';

/** Comments that look like a directive, a row or a wrapping of some format. */
const AWKWARD =
  `#|..#|O|oo xx|#.#.ab#.#|AA BB|3 4|x = 1, y = 1|bo$2bo$3o!|"3o!"|xq4_153|Rule: B36/S23|!Rule: B2/S|rule=23/36|R B2/S|#R B2/S|N|Life 1.06|P 1 1|G 5
CXRLE Pos=1,1|I :a 0 0|B a|E|[M2]|MCell 4.20|@RULE a|Generation 3|[[0,1,0],[1,1,1]]|"rule": "B2/S"|[code]3o![/code]|> 3o!|\`\`\`|a，b −1|“a”|（a）|滑翔机`.split(
    /[|\n]/,
  );
const line = fc
  .oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom(...AWKWARD),
    fc.array(fc.constantFrom(...AWKWARD), { maxLength: 3 }).map((parts) => parts.join(' ')),
  )
  .map((text) => text.trim())
  .filter(Boolean);
const offset = fc.oneof(fc.constant(0n), fc.bigInt(-90n, 90n), fc.constantFrom(2n ** 63n, -(10n ** 30n)));
const anyPattern = fc
  .record({
    places: fc.oneof(somePlaces(100, 30), somePlaces(3, 3, 9)),
    dx: offset,
    dy: offset,
    rule: fc.constantFrom(
      'B3/S23',
      'B3/S23',
      'B36/S23',
      'B2-a/S12',
      'B2/S34H',
      'B3/S23:T3,3',
      'B2/S:P41,20',
      'B3/S23:K30*+1,8',
      'B3/S23:T0,9',
    ),
    generation: fc.constantFrom(0n, 7n, 10n ** 25n),
    name: fc.option(line, { nil: undefined }),
    author: fc.option(line, { nil: undefined }),
    comments: fc.array(line, { maxLength: 5 }),
  })
  .map(({ places, dx, dy, rule: text, ...rest }) => {
    const { rule, grid: named } = parseRuleAndGrid(text);
    const grid = boundedGridOf(named);
    const cells = cellsOf(places.map((place) => point(...place))).moved(
      grid ? point(grid.left, grid.top) : point(dx, dy),
    );
    return { ...rest, rule, grid, cells: withinGrid(cells, grid) };
  });

describe('writing', () => {
  for (const format of FORMAT_NAMES) {
    it(`as ${format} reads back the same, but for what it warns of`, () =>
      check(200, anyPattern, (pattern) => {
        const { text, warnings } = writePattern(pattern, format);
        const lost = (what) => warnings.some((warning) => what.test(warning.text));
        const reading = readPattern(text, pattern.cells.root === 0 ? { format } : {});
        const back = reading.pattern;
        const problems = reading.problems.filter(({ code }) => code !== 'file.ruleInComment');
        assert.deepEqual([problems, reading.format], [[], format], text);
        assert.deepEqual([back.name, back.author, back.comments], [pattern.name, pattern.author, pattern.comments]);
        assert.equal(fullRuleText(back), lost(/edges/) ? pattern.rule.text : fullRuleText(pattern));
        assert.equal(back.generation, lost(/generation/) ? 0n : pattern.generation);
        if (lost(/position|becomes \(0, 0\)/)) assert.ok(sameShape(back.cells, pattern.cells), text);
        else assertCells(back.cells, pattern.cells);
        if (format === 'rle' || format === 'macrocell') assert.deepEqual(warnings, []);
      }));
  }

  for (const [fileName, text] of Object.entries(SAMPLES)) {
    it(`keeps the symbols of ${fileName}`, () => {
      const like = readPattern(text, { fileName });
      const again = readPattern(writePattern(like.pattern, like.format, { like }).text, { fileName });
      assert.deepEqual(
        [again.description, fullRuleText(again.pattern)],
        [like.description, fullRuleText(like.pattern)],
      );
      assert.ok(sameShape(again.pattern.cells, like.pattern.cells));
    });
  }

  it('keeps comments apart from rows under any symbols', () =>
    check(400, fc.constantFrom(...Object.keys(SAMPLES)), fc.array(line, { maxLength: 4 }), (fileName, comments) => {
      const like = readPattern(SAMPLES[fileName], { fileName });
      fc.pre(like.format === 'grid');
      const { text } = writePattern({ ...like.pattern, comments }, 'grid', { like });
      assert.deepEqual(patternFrom(text).comments, comments, text);
      assertCells(patternFrom(text).cells, like.pattern.cells);
    }));

  it('warns when a B0 pattern loses that its generation is odd', () => {
    const codes = (generation, format) =>
      writePattern({ ...patternFrom('x = 1, y = 1, rule = B03/S23\no!'), generation }, format, {
        isGenerationKnown: true,
      }).warnings.map(({ code }) => code);
    assert.deepEqual([codes(1n, 'life105'), codes(2n, 'life105'), codes(1n, 'rle')], [['write.oddGeneration'], [], []]);
  });

  it('warns of numbers that are longer than it reads', () => {
    const glider = patternFrom('bo$2bo$3o!');
    for (const format of FORMAT_NAMES)
      for (const digits of [349n, 351n, 355n])
        for (const pattern of [
          { ...glider, cells: glider.cells.moved(point(-(10n ** digits), 0)) },
          { ...glider, generation: 10n ** digits },
        ]) {
          const { text, warnings } = writePattern(pattern, format);
          assert.equal(
            warnings.some(({ code }) => code === 'write.unreadable'),
            !readPattern(text).pattern,
            format,
          );
        }
  });

  it('warns that a recording loses its other boards', () => {
    const like = readPattern('.#.\n.#.\n\n...\n###\n');
    assert.equal(writePattern(like.pattern, 'rle', { like }).warnings[0].code, 'write.oneBoard');
  });

  it('puts new cells into a JSON file, and keeps its other keys', () => {
    const like = readPattern('{"speed": 2, "board": [[true, false, false], [false, false, false]]}');
    const { text } = writePattern({ ...like.pattern, cells: cellsOf([point(2, 1)]) }, 'json', { like });
    assert.equal(text, '{"speed": 2, "board": [[false, false, false], [false, false, true]]}\n');
  });

  it('takes a drawn board through RLE and back, cell for cell', () => {
    assert.equal(
      writePattern(patternFrom(writePattern(patternFrom(GLIDER_BOARD), 'rle').text), 'grid').text,
      GLIDER_BOARD,
    );
  });

  it('keeps a long RLE within 70 columns, and reads it back', () => {
    const soup = { ...randomBoard(5000, 12, 45_000, seededRandom(2)), grid: undefined };
    const { text } = writePattern(soup, 'rle');
    assert.ok(text.split('\n').every((each) => each.length <= 70));
    assertCells(patternFrom(text).cells, soup.cells);
    assertCells(patternFrom(text.replaceAll('\n', ' \r\n')).cells, soup.cells);
  });

  it('keeps the states of a rule that it cannot run', () => {
    const text = 'x = 20, y = 2, rule = JvN29\nA.BC$19.pA!\n';
    assert.equal(writePattern(patternFrom(writePattern(patternFrom(text), 'macrocell').text), 'rle').text, text);
  });
});
