import assert from 'node:assert/strict';
import { renderImage } from '../../../src/core/images/render';
import { finish } from '../../../src/core/life/task';
import { shootFilm } from '../../../src/core/operations/filming';
import { LIGHT } from '../../../src/core/view/colours';
import { engineOptions, GLIDER_BOARD, rows, universeFrom } from '../../support/boards';
import { boardOfPixels, decodeGif, decodePng } from '../../support/images';

const render = (type, text, frames?, cellSize?) =>
  finish(
    renderImage(type, finish(shootFilm(universeFrom(text), engineOptions(), frames)), {
      colours: LIGHT,
      frameMs: 100,
      cellSize,
    }),
  );

describe('images', () => {
  it('a PNG shows the board', () =>
    assert.equal(boardOfPixels(decodePng(render('png', GLIDER_BOARD, 1)), 7), GLIDER_BOARD.trim()));

  it("an oscillator's GIF is one period, and loops for ever", () => {
    const { frames, loops } = decodeGif(render('gif', '3o!'));
    assert.deepEqual(
      [loops, ...frames.map((frame) => boardOfPixels(frame, 5))],
      [0, rows('..... ..... .###. ..... .....'), rows('..... ..#.. ..#.. ..#.. .....')],
    );
  });

  it("a spaceship's GIF follows it, so that the frame after the last is the first", () => {
    const film = finish(shootFilm(universeFrom('bo$2bo$3o!'), engineOptions()));
    const twice = {
      frames: finish(shootFilm(universeFrom('bo$2bo$3o!'), engineOptions(), 8)).frames,
      drift: { x: film.drift.x * 2n, y: film.drift.y * 2n },
    };
    const { frames } = decodeGif(finish(renderImage('gif', twice, { colours: LIGHT, frameMs: 100 })));
    assert.equal(film.frames.length, 4);
    assert.deepEqual(frames.slice(4), frames.slice(0, 4));
    assert.notDeepEqual(frames[0], frames[1]);
  });

  it('a glider on a small torus goes all the way round', () =>
    assert.equal(decodeGif(render('gif', GLIDER_BOARD)).frames.length, 168));

  it('a huge pattern is scaled down, unless a cell size is asked for', () => {
    assert.ok(decodePng(render('png', 'o1000000000000bo!', 1)).width <= 4096);
    assert.throws(() => render('png', 'o1000000000000bo!', 1, 1), /past the limit/);
  });
});
