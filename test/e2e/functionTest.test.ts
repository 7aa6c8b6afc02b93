import { suite } from '../support/e2e';
import { until } from '../support/until.mjs';

const COUNTS_ITSELF = `def step(board):
    rows, columns = len(board), len(board[0])
    def next_state(r, c):
        count = sum(board[(r + a) % rows][(c + b) % columns] for a in (-1, 0, 1) for b in (-1, 0, 1))
        return int(count == 3 or (count == 2 and board[r][c] == 1))
    return [[next_state(r, c) for c in range(columns)] for r in range(rows)]
`;

suite('Test Function at Cursor', (code) => {
  it('shows the board at the line, copies the test, and takes the verdict away when the code is mended', async () => {
    const peek = code.page.locator('.editor-instance .peekview-widget');
    const copy = code.page.locator('.codelens-decoration a', { hasText: 'Copy the failing test' });
    await code.open('step.py', COUNTS_ITSELF);
    await code.command('Life: Test Function at Cursor');
    await until('the board', async () => /own\sneighbours[^]*Before\s+Result\s+Right/.test(await peek.innerText()));
    await copy.click();
    await until('the test to be copied', async () => (await code.clipboard()).startsWith('def test_step'));

    await code.setClipboard(COUNTS_ITSELF.replace('1))\n', '1)) - board[r][c]\n'));
    await code.moveCursor(1, 1);
    await code.keyboard.press('Control+A');
    await code.keyboard.press('Control+V');
    await peek.waitFor({ state: 'detached' });
    await copy.waitFor({ state: 'detached' });
    await code.editor('step.py').locator('.codicon-testing-skipped-icon').waitFor();

    await code.command('Life: Test Function at Cursor');
    await code.editor('step.py').locator('.codicon-testing-passed-icon').waitFor();
    await code.command('View: Toggle Panel Visibility');
  });
});
