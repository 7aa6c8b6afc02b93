import assert from 'node:assert/strict';
import { manifest } from '../../scripts/project.mjs';
import { suite } from '../support/e2e';
import { edited } from '../support/learners';
import { SOLUTIONS, solved } from '../support/solutions';
import { eventually, until } from '../support/until.mjs';

// The exercise, which comes last, has a test of its own.
const steps = manifest.contributes.walkthroughs[0].steps.filter(({ id }) => id !== 'exercise');
const BUTTONS = { play: 'Step', yield: 'Step Event', delegate: 'Step Cell' };

/** The paragraphs of a step as they read, without its button. */
const lessonOf = ({ description }) =>
  description
    .split('\n')
    .filter((line) => !line.startsWith('['))
    .map((line) => line.replace(/``|\*\*/g, ''));

/** Whether a click at each corner of the element would reach it. */
function isUncovered(element) {
  element.scrollIntoView({ block: 'center' });
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const corners = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
  return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
}

/** The state of each step in the Testing view. */
async function verdicts(code) {
  const rows = code.page.locator('.test-explorer .monaco-list-row');
  const labels = await rows.evaluateAll((all) => all.map((row) => row.getAttribute('aria-label')));
  return labels
    .filter((label) => /^\d\./.test(label))
    .sort()
    .map((label) => /\((Passed|Failed|Errored)\)/.exec(label)?.[1] ?? label)
    .join(' ');
}

/** `whose` buttons are pressed: the walkthrough's or the preview's. */
function lessonsTest(code, whose) {
  it(`shows each lesson beside text and board, and is ticked by ${whose} buttons`, async () => {
    const ticks = () => code.page.locator('.getting-started-step .codicon.complete').count();
    await code.command('Welcome: Open Walkthrough...');
    await code.answer('Select a walkthrough', 'From a Glider to a Yield');
    await code.page.getByRole('button', { name: 'New Glider' }).last().click();
    const preview = await code.preview();
    for (const [index, step] of steps.entries()) {
      const item = code.page.locator(`.getting-started-step[data-step-id$="#${step.id}"]`);
      await item.locator('.step-title').click();
      for (const text of lessonOf(step))
        await until(`"${text}"`, () => item.locator('p').filter({ hasText: text }).evaluate(isUncovered));
      if (step.id in BUTTONS) {
        assert.equal(await ticks(), index);
        const name = BUTTONS[step.id];
        if (whose === 'its own') await item.getByRole('button', { name, exact: true }).click();
        else {
          if (step.id === 'yield') await preview.click('Inspector');
          await preview.click(name);
        }
      }
      await eventually(ticks, index + 1);
      assert.match(await code.text('Untitled-1'), /\.###/);
      assert.ok((await preview.canvas.boundingBox()).width > 300);
    }
    await preview.shows('Transition(0, 0, 0)');
    assert.deepEqual(await code.tabs(), ['Welcome', '# A glider', 'Preview Untitled-1']);

    await code.editor('Untitled-1').click();
    await code.keyboard.press('F5');
    await until('the debugger to stop, with no Save As', () => code.holds('debugState == stopped'));
  });
}

function exerciseTest(code) {
  it('leads through the exercise to the last green test, and on to the board', async () => {
    const name = 'life_exercise.py';
    await code.command('Welcome: Open Walkthrough...');
    await code.answer('Select a walkthrough', 'From a Glider to a Yield');
    const step = code.page.locator('.getting-started-step[data-step-id$="#exercise"]');
    await step.locator('.step-title').click();
    await step.getByRole('button', { name: 'New Exercise…' }).click();
    await code.choose('Python');
    assert.equal(String(await code.saveAs(name)), solved('python', {}));
    await code.editor(name).waitFor();

    await code.editor(name).locator('.testing-run-glyph').first().click();
    await eventually(() => code.editor(name).innerText(), /ask\sis\sstill\sempty/);

    const count = edited(SOLUTIONS.python.count, 'reply == ALIVE', 'bool(reply)');
    await code.retype(name, solved('python', { ...SOLUTIONS.python, count }));
    await code.command('Test: Run All Tests');
    await eventually(() => verdicts(code), 'Passed Passed Failed Failed Passed');
    await code.page.locator('.test-explorer .monaco-list-row').filter({ hasText: '3. Count' }).dblclick();
    const peek = code.page.locator('.editor-instance .peekview-widget');
    await eventually(() => peek.innerText(), /counts\s8\swhere[^]*\.\s\.\s\./);
    await peek.getByRole('button', { name: /^Close/ }).click();
    await peek.waitFor({ state: 'detached' });

    await code.retype(name, solved('python'));
    await code.command('Test: Run All Tests');
    await eventually(() => verdicts(code), 'Passed Passed Passed Passed Passed');

    await code.editor(name).click();
    await code.page.locator('.editor-actions').getByRole('button', { name: 'Preview with My Program' }).click();
    const preview = await code.preview();
    await preview.shows(`${name} steps this board`);
    await until('the glider to move', async () => (await preview.generation()) > 4n);
    await preview.shows('Population 5');
    await code.editor(name).waitFor();
    await code.page.locator('.tab').filter({ hasText: 'Welcome' }).click();
    await step.locator('.codicon.complete').waitFor();
  });
}

// Ticks are remembered, so each suite has a profile of its own.
suite('the walkthrough at 1280 pixels', (code) => lessonsTest(code, 'its own'), {
  pageOptions: { viewport: { width: 1280, height: 720 } },
});
suite(
  'the walkthrough at 2560 pixels',
  (code) => {
    lessonsTest(code, "the preview's");
    exerciseTest(code);
  },
  { pageOptions: { viewport: { width: 2560, height: 1440 } } },
);
