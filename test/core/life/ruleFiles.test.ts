import assert from 'node:assert/strict';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { writePattern } from '../../../src/core/formats/write';
import { sameRule } from '../../../src/core/life/rules/rule';
import { parseRule } from '../../../src/core/life/rules/ruleText';
import { problemsOfRuleFile, readRuleFile } from '../../../src/core/life/rules/table/ruleFile';
import { seededRandom } from '../../../src/core/life/random';
import { runs, SEED } from '../../support/boards';

const table = (lines, states = 3, symmetries = 'none', neighbourhood = 'vonNeumann') =>
  `@RULE Sample\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:${symmetries}\n${lines}\n`;
const TREE = '@RULE Sample\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n';
const finding = (text) => () => ({ file: { text, place: 'rules/Sample.rule' }, folders: ['rules'] });
const ruleIn = (text) => parseRule('Sample', finding(text));
const faultsOf = (text) =>
  readRuleFile(text).problems.map(({ line, column, reason }) => `${line}:${column} ${reason.code.split('.')[1]}`);

describe('rule files', () => {
  for (const [text, fault] of [
    ['@RULE Sample\nJust words.', '1:1 noTransitions'],
    ['@RULE Sample\n@TABLE\nn_states:3\nsymmetries:none', '2:1 missingSetting'],
    [table('', 257), '3:10 stateCount'],
    [table('', 3, 'none', 'triangularMoore'), '4:14 neighbourhood'],
    [table('', 3, 'rotate8'), '5:12 symmetry'],
    [table('var a={}'), '6:1 badVariable'],
    [table('var a={1,3}'), '6:10 noSuchState'],
    [table('  0,1,b,0,0,1'), '6:7 noSuchVariable'],
    [table('0,1,0,0,1'), '6:1 tooFewEntries'],
    [table('010003'), '6:6 noSuchState'],
    [table('var a={1,2}\n0,1,0,0,0,a'), '7:11 unboundOutput'],
    [table('000001'), '2:1 bornFromNothing'],
    [table('0,1,0,0,1\n').replaceAll('\n', '\r\n'), '6:1 tooFewEntries'],
    [TREE.replace('=4', '=6'), '4:15 treeNeighbours'],
    [TREE.replace('=5', '=4'), '5:11 nodeCount'],
    [TREE.replace('3 1 1', '3 1'), '8:1 badNode'],
    [TREE.replace('3 1 1', '3 1 0'), '8:5 badChild'],
    [TREE.replace('5 3 3', '4 2 2'), '10:1 badRoot'],
  ]) {
    it(`find the fault ${fault}`, () => {
      assert.deepEqual(faultsOf(text), [fault]);
      assert.match(ruleIn(text).reason.text, new RegExp(`rules/Sample.rule:${fault.split(' ')[0]}\\.`));
    });
  }

  it('go on after a wrong line', () =>
    assert.deepEqual(faultsOf(table('01\n010001\n0,1,x,0,0,1')), ['6:1 tooFewEntries', '8:5 noSuchVariable']));

  it('refuse a table that would expand enormously, at the line that does', () => {
    const all = Array.from({ length: 256 }, (_, state) => state).join();
    const variables = [...'abcd'].map((name) => `var ${name}={${all}}`).join('\n');
    assert.deepEqual(faultsOf(table(`${variables}\n1,a,a,b,b,c,c,d,d,2`, 256, 'permute', 'Moore')), [
      '10:1 tooManyTransitions',
    ]);
  });

  it('give colours and names to states', () => {
    const rule = ruleIn(
      table('@COLORS\n0 0 0 100 200 0 from blue\n3 9 8 7 red\n9 1 1 1\n@NAMES\n1 left ant\n@ICONS\nXPM', 4),
    );
    assert.deepEqual([...rule.appearance.colours], [undefined, [0, 0, 0], [50, 100, 0], [9, 8, 7]]);
    assert.deepEqual([rule.stateName(1), rule.stateName(2)], ['left ant', undefined]);
  });

  it('are another rule once edited', () =>
    assert.deepEqual(
      [table('010001'), table('010002')].map((text) => sameRule(ruleIn(text), ruleIn(table('010001')))),
      [true, false],
    ));

  it('are never looked for under a name that could leave the folder', () => {
    for (const name of ['../Sample', '..', '/etc/Sample', 'a\\b', 'a/../b', '~', '.hidden'])
      assert.equal(parseRule(name, () => assert.fail(name)).family, 'unsupported');
  });

  it('say where they were looked for', () => {
    const reading = readPattern('x = 1, y = 1, rule = Wibble\nB!', {
      findRuleFile: () => ({ folders: ['here', 'there'] }),
    });
    assert.equal(reading.ruleFileName, 'Wibble');
    assert.match(reading.problems[0].message, /no file Wibble.rule in here, there/);
  });

  it('win over the built-in WireWorld', () =>
    assert.deepEqual([parseRule('wireworld').states, parseRule('WireWorld', finding(table(''))).states], [4, 3]));

  it('come first from after the pattern, and travel with it', () => {
    const text = `x = 1, y = 1, rule = Sample\nD!\n\n${table('4,0,0,0,0,1', 5)}`;
    const { pattern } = readPattern(text, { findRuleFile: finding(table('')) });
    assert.equal(writePattern(pattern, 'rle').text, text);
    assert.match(writePattern(pattern, 'macrocell').warnings[0].text, /Sample.rule/);
  });

  it('have their faults placed in the pattern that holds them', () => {
    const [{ line, column }] = locateProblems(readPattern(`x = 1, y = 1, rule = Sample\nA!\n${table('0,1,b,0,0,1')}`));
    assert.deepEqual([line, column], [8, 5]);
  });

  it('and spellings of rules are read or refused, however they are damaged', () => {
    const random = seededRandom(SEED);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const damaged = (text) =>
      [...text]
        .map((letter) =>
          random() < 2 / text.length
            ? pick(['', '\n', '9', '0', '300', '-', ',', '=', '@', '/', '..', 'a', 'H'])
            : letter,
        )
        .join('');
    const files = [
      TREE,
      table('var a={1,2}\nvar b={0,a}\na,b,a,0,1,a\n010001\n@COLORS\n1 2 3 4\n@NAMES\n1 x', 3, 'rotate4reflect'),
    ];
    const spellings = [
      '345/2/4H',
      'g4b2s345',
      'R2,C3,S5,7-9,B7-8,N@c91a53',
      'R1,C0,M1,S4..7,B4..5,NW123921021',
      '5,34,45,34,58',
      'W30',
      'B2o/S2m34HHistory',
    ];
    for (let run = 0; run < runs(300); run++) {
      for (const rule of [ruleIn(damaged(pick(files))), parseRule(damaged(pick(spellings)))]) {
        if (rule.family === 'unsupported') assert.ok(rule.reason.code);
        else if (rule.reach < 10)
          assert.ok(
            rule.next(
              1,
              rule.neighbours.map(() => pick([0, 1])),
              0n,
            ) < rule.states,
            rule.text,
          );
      }
    }
  });
});

describe('a rule file by itself', () => {
  it('needs only its first line', () => assert.deepEqual(problemsOfRuleFile('@RULE Mine\n@COLORS\n1 9 9 9\n'), []));
});
