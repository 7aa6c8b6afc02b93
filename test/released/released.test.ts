// What release 0.1.0 offers, as its own build printed and stored it. These files never change: later releases may only add.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { manifest } from '../../scripts/project.mjs';
import { readSavedState } from '../../src/extension/preview/savedState';
import { readPattern } from '../../src/core/formats/read';
import { fullRuleText } from '../../src/core/life/pattern';
import { fromWire } from '../../src/preview/protocol/wire';
import { life, save, scratch } from '../support/command';
import command from './command.json';
import files from './files.json';
import released from './manifest.json';
import states from './states.json';

/** `actual` may have more keys, and its lists more items. */
function assertKeeps(actual, expected, place = '') {
  if (typeof expected !== 'object' || expected === null) return assert.equal(actual, expected, place);
  if (!Array.isArray(expected)) {
    for (const key of Object.keys(expected)) assertKeeps(actual?.[key], expected[key], `${place}.${key}`);
    return;
  }
  const present = actual.map((item) => JSON.stringify(item));
  assert.deepEqual(
    expected.filter((item) => !present.includes(JSON.stringify(item))),
    [],
    `${place} has lost these`,
  );
}

describe('release 0.1.0', () => {
  describe('the manifest', () => {
    const { contributes } = manifest;

    it('keeps its name and its commands', () => {
      assert.equal(`${manifest.publisher}.${manifest.name}`, released.id);
      assertKeeps(manifest.bin, released.bin);
      assertKeeps(
        contributes.commands.map(({ command }) => command),
        released.commands,
      );
    });

    it('keeps its settings, with their values and defaults', () => {
      const settings = Object.assign({}, ...[contributes.configuration].flat().map(({ properties }) => properties));
      assertKeeps(settings, released.settings);
    });

    it('keeps its languages, editors and panel', () => {
      for (const language of released.languages)
        assertKeeps(
          contributes.languages.find(({ id }) => id === language.id),
          language,
        );
      for (const editor of released.customEditors)
        assertKeeps(
          contributes.customEditors.find(({ viewType }) => viewType === editor.viewType),
          editor,
        );
      assertKeeps(manifest.activationEvents, [`onWebviewPanel:${released.panel}`]);
    });

    it('keeps its debug configuration', () => {
      const { type, languages, configurationAttributes } = contributes.debuggers[0];
      assertKeeps({ type, languages, launch: configurationAttributes.launch.properties }, released.debugger);
      assert.equal(configurationAttributes.launch.required, undefined);
    });
  });

  describe('the command', () => {
    before(() => Object.entries(command.files).forEach(([name, text]) => save(name, text)));

    for (const [name, flags] of Object.entries(command.flags)) {
      it(`life ${name} keeps its flags`, () => {
        // A list of choices may grow.
        const pieces = flags.flatMap((flag) => flag.split(/ \(choices: |, (?="|default)|(?<=")\)$/));
        const help = life(`${name} --help`).out.replace(/\s+/g, ' ');
        assert.deepEqual(
          pieces.filter((piece) => !help.includes(piece)),
          [],
        );
      });
    }

    for (const { line, input, file, ...expected } of command.runs) {
      it(`life ${line}`, () => {
        const actual = life(line, input);
        if (line.includes('--json')) {
          assertKeeps({ ...actual, out: JSON.parse(actual.out) }, { ...expected, out: JSON.parse(expected.out) });
        } else assert.deepEqual(actual, expected);
        if (!file) return;
        const bytes = fs.readFileSync(path.join(scratch, file.name));
        assert.equal(createHash('sha256').update(bytes).digest('hex'), file.sha256);
      });
    }
  });

  describe('what it stored', () => {
    files.forEach(({ text, ...expected }, index) => {
      it(`opens file ${index + 1}, written as ${expected.format}`, () => {
        const { format, pattern } = readPattern(text);
        const cells = Array.from(pattern.cells, ({ x, y }) => `${x} ${y}`).join(', ');
        assertKeeps(
          { ...pattern, format, cells, rule: fullRuleText(pattern), generation: String(pattern.generation) },
          expected,
        );
      });
    });

    it('opens a saved preview', () => {
      for (const { version, ...stored } of states)
        assertKeeps(readSavedState(fromWire({ version, ...stored })), fromWire(stored));
    });
  });
});
