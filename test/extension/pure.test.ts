import assert from 'node:assert/strict';
import { readSavedState } from '../../src/extension/preview/savedState';
import { fromWire, toWire } from '../../src/preview/protocol/wire';

describe('saved preview state', () => {
  // As version 1 stores it. This must open in every later release.
  const VERSION_1 = `{"version":1,"binding":{"uri":"file:///a.life","range":{"start":2,"end":9},"isLocked":true,
    "overrides":{"format":"grid","rule":"B36/S23","edges":"walls","engine":"simd"}},"generation":{"bigint":"1180591620717411303424"},
    "camera":{"x":{"bigint":"-65536"},"y":{"bigint":"0"},"zoom":3.5},"speed":9,"colouring":"age","isFollowing":true,"isInspecting":true}`;

  it('opens whole from version 1', () => {
    const state = readSavedState(fromWire(JSON.parse(VERSION_1)));
    assert.equal(state.generation, 2n ** 70n);
    assert.deepEqual(toWire(state), JSON.parse(VERSION_1));
  });

  it('keeps what is sound of a damaged one', () => {
    const { binding, camera, speed } = readSavedState({
      version: 1,
      binding: { uri: 'file:///a.life', overrides: { engine: 'steam' } },
      camera: { zoom: NaN },
      speed: -4,
    });
    assert.deepEqual(
      [binding.uri, binding.overrides.engine, camera, speed],
      ['file:///a.life', undefined, undefined, 3],
    );
    for (const junk of [undefined, null, 7, {}, { version: 2, binding: { uri: 'x' } }])
      assert.equal(readSavedState(junk), undefined);
  });
});
