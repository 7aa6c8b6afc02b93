import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writePattern } from '../../src/core/formats/write';
import { patternOf } from '../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../src/core/life/random';
import { assertCells, keysOf, patternFrom } from '../support/boards';
import { life, save, scratch } from '../support/command';
import { RIGHT_JAVASCRIPT } from '../support/learners';
import { oracleRun } from '../support/oracle';

const bytesOf = (name) => fs.readFileSync(path.join(scratch, name));
const FLAT = '.....\n.....\n.###.\n.....\n.....\n';
const UPRIGHT = '.....\n..#..\n..#..\n..#..\n.....\n';

function runOver(name, content, flags = '') {
  const { status, err } = life(`run ${save(name, content)} -o ${name} ${flags}`.trim());
  return { status, err, bytes: bytesOf(name), text: bytesOf(name).toString() };
}

describe('life run over its own input', () => {
  const page = (board) => `# Notes\n\nA blinker:\n\n\`\`\`life\n${board}\`\`\`\n\nThe end.\n`;
  const PLUS = ['0 1', '1 0', '1 1', '2 1', '1 2'].map((place) => ({ x: Number(place[0]), y: Number(place[2]) }));
  const KEPT = {
    'page.md': [page(FLAT), page(UPRIGHT)],
    'program.py': [
      'import sys\nCELLS = [(1, 2), (2, 2), (3, 2)]  # seed\nprint(CELLS)\n',
      'import sys\nCELLS = [(2, 2), (2, 1), (2, 3)]  # seed\nprint(CELLS)\n',
    ],
    'keys.json': [
      '{"owner": "me", "generation": 7, "cells": [[1,2],[2,2],[3,2]], "zoom": 3}',
      '{"owner": "me", "generation": 8, "cells": [[2,2],[2,1],[2,3]], "zoom": 3}',
    ],
    'objects.json': ['[{"x":1,"y":2},{"x":2,"y":2},{"x":3,"y":2}]', '[{"x":2,"y":2},{"x":2,"y":1},{"x":2,"y":3}]'],
    'flags.json': [
      JSON.stringify([1, 0, 1, 1, 0].map((on, id) => ({ id, ...PLUS[id], alive: on === 1 }))),
      JSON.stringify([0, 1, 1, 0, 1].map((on, id) => ({ id, ...PLUS[id], alive: on === 1 }))),
    ],
    'labels.txt': ['y=1, x=5\ny=1, x=6\ny=1, x=7\n', 'y=1, x=6\ny=0, x=6\ny=2, x=6\n'],
    'tuple.py': ['s = ((0, 0), (1, 1), (2, 2))\n', 's = ((1, 1),)\n'],
    'count.txt': ['3\n5 5\n6 5\n5 6\n', '4\n5 5\n6 5\n5 6\n6 6\n'],
    'dying.csv': [',,,,\n,,x,x,\n,,,,\n', ',,,,\n,,,,\n,,,,\n'],
    'tabs.tsv': ['\t\t\t\n\t\t\t\n\t1\t1\t1\n\t\t\t\n', '\t\t\t\n\t\t1\t\n\t\t1\t\n\t\t1\t\n'],
    'symbols.life': [
      '.........\n.XX......\n.XX..OOO.\n// a remark\n.........\n',
      '.........\n.XX...X..\n.XX...X..\n// a remark\n......X..\n',
    ],
    'list.yaml': ['cells:\n  - [5, 5]\n  - [6, 5]\n  - [7, 5]\n', 'cells:\n  - [6, 5]\n  - [6, 4]\n  - [6, 6]\n'],
    'length.c': ['int c[3][2] = {{5,5},{6,5},{5,6}};\n', 'int c[4][2] = {{5,5},{6,5},{5,6},{6,6}};\n'],
    'rows.csv': ['row,col\n2,1\n2,2\n2,3\n', 'row,col\n2,2\n1,2\n3,2\n'],
    'remarks.life': [FLAT.replace('\n', ' // top\n'), UPRIGHT.replace('\n', ' // top\n')],
    'synthesis.rle': [
      '#CSYNTH xp2_7\nx = 3, y = 1, rule = B3/S23\n3o!\nfound in 1969\n@RULE Other\n',
      '#CXRLE Pos=1,-1 Gen=1\n#CSYNTH xp2_7\nx = 1, y = 3, rule = B3/S23\no$o$o!\nfound in 1969\n@RULE Other\n',
    ],
    'speed.mcl': ['#MCell 4.20\n#SPEED 20\n#L $.3A\n', '#MCell 4.20\n#SPEED 20\n#L 2.A$2.A$2.A\n'],
    'windows.life': [`\uFEFF${FLAT.replaceAll('\n', '\r\n')}`, `\uFEFF${UPRIGHT.replaceAll('\n', '\r\n')}`],
  };
  for (const [name, [before, after]] of Object.entries(KEPT))
    it(`changes only the pattern in ${name}`, () => {
      const { status, text } = runOver(name, before);
      assert.deepEqual([status, text], [0, after]);
    });

  it('keeps the encoding and the gzip', () => {
    const ENCODINGS = {
      latin1: (text) => Buffer.from(text, 'latin1'),
      utf16: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
      bigEndian: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    };
    for (const encode of Object.values(ENCODINGS)) {
      const { bytes } = runOver('packed.life', gzipSync(encode(`#N Café\n${FLAT}`)));
      assert.deepEqual(gunzipSync(bytes), encode(`#N Café\n${UPRIGHT}`));
    }
  });

  it('keeps the notes of a large file, and its cells are right', () => {
    const soup = patternOf(randomBoard(200, 200, 15_000, seededRandom(1)).cells);
    const { text } = runOver('large.rle', `#CSYNTH 1\n${writePattern(soup, 'rle').text}the end\n`);
    assert.match(text, /^#CXRLE Pos=-1,-1 Gen=1\n#CSYNTH 1\nx = 202, y = 202[^!]*!\nthe end\n$/);
    assertCells(patternFrom(text).cells, oracleRun(keysOf(soup.cells), 1));
  });

  it('writes the rule and the format that were asked for, if nothing is lost', () => {
    assert.equal(runOver('rule.md', page(FLAT), '--rule HighLife').status, 0);
    assert.equal(patternFrom(bytesOf('rule.md').toString()).rule.text, 'B36/S23');
    const pairs = runOver('notes.lif', '#Life 1.06\n# top\n0 0\n# end\n', '--rule HighLife --steps 0');
    assert.equal(pairs.text, '#Life 1.06\n# top\n#R B36/S23\n0 0\n# end\n');
    assert.match(runOver('plain.life', FLAT, '--to rle').text, /rule = B3\/S23:T5,5/);
  });

  const REFUSED = {
    'a recording': ['boards.txt', `${FLAT}\n${UPRIGHT}`, ''],
    'a page in another format': ['page.md', page(FLAT), '--to rle'],
    'other keys in another format': ['keys.json', KEPT['keys.json'][0], '--to rle'],
    'the ids of cells': ['ids.json', '[{"id":1,"x":1,"y":0},{"id":2,"x":1,"y":1},{"id":3,"x":1,"y":2}]', ''],
    "an array's length": ['named.c', 'int c[N][2] = {{5,5},{6,5},{5,6}};\n', ''],
    'marks that the rule does not keep': ['marks.rle', 'x = 3, y = 1, rule = LifeHistory\n3C!\n', '--rule Life'],
    'cells beyond its own grid': ['beyond.rle', 'x = 9, y = 1, rule = B3/S23:P4,4\n9o!\n', ''],
    'the edges': ['board.life', FLAT, '--to life106'],
    'the position': ['blinker.cells', '!Name: Blinker\nOOO\n', ''],
    'dying cells': ['brain.life', `#R /2/3\n${FLAT}`, ''],
    'an odd generation under B0': ['flash.life', `#R B03/S23\n${FLAT}`, ''],
  };
  for (const [what, [name, content, flags]] of Object.entries(REFUSED))
    it(`refuses to lose ${what}, unless it is told to`, () => {
      const { status, err, text } = runOver(name, content, flags);
      assert.deepEqual([status, text, /error: .*--lossy/.test(err)], [1, content, true]);
      const forced = runOver(name, content, `${flags} --lossy`.trim());
      assert.deepEqual([forced.status, forced.text === content, /warning/.test(forced.err)], [0, false, true]);
    });

  it('knows the input under another name', () => {
    fs.linkSync(path.join(scratch, save('first.txt', `${FLAT}\n${UPRIGHT}`)), path.join(scratch, 'second.txt'));
    assert.equal(life('run first.txt -o ./second.txt').status, 1);
  });
});

describe('life run to another place', () => {
  const TABLE = '@RULE Own\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n';
  const FALSE = {
    'dying cells as live ones': ['x = 2, y = 1, rule = /2/3\n2o!', 'plaintext'],
    'B0 at an odd generation': ['x = 1, y = 1, rule = B03/S23\no!', 'life105'],
    'a false apgcode': ['b2o$2o$bo!', 'apgcode'],
    'a rule without its table': [`x = 2, y = 1, rule = Own\n2o!\n${TABLE}`, 'macrocell'],
    'a pattern without its walls': ['x = 4, y = 1, rule = LifeHistory\n3AF!', 'life106'],
  };
  for (const [what, [input, format]] of Object.entries(FALSE))
    it(`refuses to write ${what}, and names a way`, () => {
      const { status, out, err } = life(`run - --to ${format}`, input);
      assert.deepEqual([status, out, /--to rle.*--lossy/.test(err)], [1, '', true]);
      const forced = life(`run - --to ${format} --lossy`, input);
      assert.deepEqual([forced.status, forced.out !== '', /warning/.test(forced.err)], [0, true, true]);
    });

  it('only warns where the cells are right', () => {
    for (const [input, flags] of [
      [FLAT, '--to life106'],
      ['x = 3, y = 1, rule = LifeHistory\n3A!', '--to life106'],
      ['x = 2, y = 1, rule = /2/3\n2A!', '--to life106 --steps 0'],
    ]) {
      const { status, err } = life(`run - ${flags}`, input);
      assert.deepEqual([status, /^-: warning/.test(err)], [0, true]);
    }
  });

  it('does not write over the program that steps', () => {
    const { status } = life(`run - --program ${save('mine.mjs', RIGHT_JAVASCRIPT)} -o mine.mjs`, FLAT);
    assert.deepEqual([status, bytesOf('mine.mjs').toString()], [2, RIGHT_JAVASCRIPT]);
  });

  it('leaves a list a list', () => {
    assert.equal(life('run -', '[[1,2],[2,2],[3,2]]').out, '[[2,2],[2,1],[2,3]]\n');
    assert.equal(
      life('run -', '[{"x":1,"y":2},{"x":2,"y":2},{"x":3,"y":2}]').out,
      '[{"x":2,"y":2},{"x":2,"y":1},{"x":2,"y":3}]\n',
    );
  });
});
