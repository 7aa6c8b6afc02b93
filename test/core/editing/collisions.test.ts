import assert from 'node:assert/strict';
import { identify } from '../../../src/api/main';
import { keysOf, picture } from '../../support/boards';
import { Rig } from '../../support/drawingRig';
import { oracleRun } from '../../support/oracle';

const TWO_GLIDERS = '#CXRLE Pos=0,0\nx = 13, y = 9\nbo$2bo$3o4$10b3o$10bo$11bo!';
const LANES = 5;
const FOUR_TIMINGS = Array(4).fill('rewindSelection');
const NEXT_LANE = { kind: 'nudge', by: [0, 1] };

describe('two gliders, one of which is taken through each timing of each lane,', () => {
  it('come to a collision that leaves only a block', async () => {
    const rig = new Rig(TWO_GLIDERS);
    await rig.do({ kind: 'select', from: [10, 6], to: [12, 8] });
    const leavesOneBlock = () => {
      const { census = [] } = identify(rig.text);
      return census.map(({ count, name }) => `${count} ${name}`).join() === '1 Block';
    };
    const gestures = Array.from({ length: LANES }, () => [...FOUR_TIMINGS, NEXT_LANE]).flat();
    for (const gesture of gestures) {
      await rig.do(gesture);
      if (leavesOneBlock()) break;
    }
    assert.ok(leavesOneBlock());
    assert.match(picture(oracleRun(keysOf(rig.cells), 100)), /^at \S+\n##\n##$/);
  });
});
