import { eventually, until } from './until.mjs';

/** Matches the text unless a number at its end goes on, so that `Generation 1` is not found in `Generation 1,000`. */
function patternOf(text) {
  const escaped = text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`${escaped}(?!,?\\d)`);
}

/** A preview as a user meets it: by the names of its controls, its visible text and its pixels. */
export class PreviewPage {
  constructor(page, frame) {
    Object.assign(this, { page, frame, canvas: frame.locator('canvas').first() });
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** A new frame gets no input until the browser has placed it, which can be after it is drawn. */
  #receivesPointer(target, move) {
    this.isReached ??= until('the pointer to reach the preview', async () => {
      await move();
      return target.evaluate((node) => node.matches(':hover'));
    });
    return this.isReached;
  }

  /** `target` is a button's name, or a locator. */
  async click(target, times = 1) {
    const control = typeof target === 'string' ? this.button(target) : target;
    await this.#receivesPointer(control, () => control.hover());
    for (let count = 0; count < times; count++) await control.click();
  }

  /** Waits for the page's visible text to hold that. */
  shows(text, timeout) {
    const pattern = text instanceof RegExp ? text : patternOf(text);
    return eventually(() => this.frame.locator('body').innerText(), pattern, timeout);
  }

  async generation() {
    return BigInt((await this.frame.getByText(/^Generation \d/).textContent()).replace(/\D/g, ''));
  }

  /** Finds where the cells are from the coordinates that the page shows under a pointer. */
  #lattice() {
    return this.canvas.evaluate(async (canvas) => {
      // A change of layout is noticed in the next frame, and the board is busy from then until it has been fitted.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (canvas.ariaBusy === 'true') return undefined;
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const cellAt = (x, y) => {
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: left + x, clientY: top + y, pointerId: 99 }));
        return /x (\S+), y (\S+)/.exec(document.querySelector('.pointer').textContent).slice(1).map(Number);
      };
      const axis = (index, length) => {
        const edges = [];
        for (let pixel = 1, last = cellAt(0, 0)[index]; pixel < length && edges.length < 2; pixel++) {
          const cell = cellAt(pixel, pixel)[index];
          if (cell !== last) edges.push({ pixel, cell });
          last = cell;
        }
        const size = edges[1].pixel - edges[0].pixel;
        return { size, origin: edges[0].pixel - edges[0].cell * size };
      };
      const x = axis(0, width);
      const y = axis(1, height);
      canvas.dispatchEvent(new PointerEvent('pointerleave'));
      return { size: x.size, x: x.origin, y: y.origin };
    });
  }

  camera() {
    return until('the board to be laid out', () => this.#lattice());
  }

  /**
   * The colour of each cell in a rectangle, as rows of [red, green, blue], at that share of the way across the cell.
   * In the middle it is the median of a patch, since a line such as a ship's path may pass through there.
   */
  async colours(width, height, left = 0, top = 0, across = 0.5) {
    const read = (canvas, { size, x, y, area, share }) => {
      const context = canvas.getContext('2d');
      const ratio = canvas.width / canvas.getBoundingClientRect().width;
      const reach = share === 0.5 ? Math.floor(size * ratio * 0.2) : 0;
      const at = (column, row) => {
        const corner = [x + (column + share) * size, y + (row + share) * size].map((pixel) => pixel * ratio - reach);
        const { data } = context.getImageData(...corner, 2 * reach + 1, 2 * reach + 1);
        const medianOf = (channel) => {
          const values = data.filter((_, index) => index % 4 === channel).sort();
          return values[values.length >> 1];
        };
        return [0, 1, 2].map(medianOf);
      };
      return Array.from({ length: area.height }, (_, row) =>
        Array.from({ length: area.width }, (_, column) => at(area.left + column, area.top + row)),
      );
    };
    return this.canvas.evaluate(read, { ...(await this.camera()), area: { left, top, width, height }, share: across });
  }

  /** The cells as the canvas shows them. A cell is alive when its middle stands well out from the background. */
  async board(...area) {
    const background = await this.frame.evaluate(() =>
      getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number),
    );
    const isAlive = (colour) => colour.some((channel, index) => Math.abs(channel - background[index]) > 100);
    return (await this.colours(...area))
      .map((row) => row.map((colour) => (isAlive(colour) ? '#' : '.')).join(''))
      .join('\n');
  }

  showsBoard(drawing, left = 0, top = 0) {
    const rows = drawing.trim().split(/\s+/);
    return eventually(() => this.board(rows[0].length, rows.length, left, top), rows.join('\n'));
  }

  /** The middle of a cell, in the window's coordinates. */
  async place(column, row) {
    const { size, x, y } = await this.camera();
    const box = await this.canvas.boundingBox();
    return [box.x + x + (column + 0.5) * size, box.y + y + (row + 0.5) * size];
  }

  /** Waits for the camera to bring both cells into view. */
  showsCorners(...corners) {
    return until('the corners to come into view', async () => {
      const { size, x, y } = await this.camera();
      const { width, height } = await this.canvas.boundingBox();
      const isWithin = (pixel, length) => pixel >= 0 && pixel + size <= length;
      return corners.every(([column, row]) => isWithin(x + column * size, width) && isWithin(y + row * size, height));
    });
  }

  /** Moves the pointer to a cell, and gives its place. */
  async hoverCell(column, row) {
    const place = await this.place(column, row);
    const move = () => this.page.mouse.move(...place);
    await this.#receivesPointer(this.canvas, move);
    await move();
    return place;
  }

  async clickCell(column, row, options) {
    await this.page.mouse.click(...(await this.hoverCell(column, row)), options);
  }

  async drag(from, to) {
    const end = await this.place(...to);
    await this.hoverCell(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 4 });
    await this.page.mouse.up();
  }

  /** The inspector's log: what was yielded, and what was sent back. */
  log() {
    return this.frame
      .locator('.log .entry')
      .evaluateAll((rows) =>
        rows.map((row) => `${row.querySelector('.yielded').textContent} ${row.querySelector('.reply').textContent}`),
      );
  }
}
