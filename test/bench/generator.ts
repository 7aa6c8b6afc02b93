import { GeneratorEngine } from '../../src/core/engines/generator/engine';
import { universeOf } from '../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../src/core/life/random';
import { finish } from '../../src/core/life/task';
import { median, printTable } from './measure';

const GENERATIONS = 100;
const engine = new GeneratorEngine();
const rates = [1, 2, 3, 4, 5].map((seed) => {
  engine.load(universeOf(randomBoard(64, 64, 2048, seededRandom(seed))));
  const start = performance.now();
  finish(engine.advance(BigInt(GENERATIONS)));
  return (64 * 64 * GENERATIONS * 1000) / (performance.now() - start);
});
printTable(
  'The generator engine',
  ['Board', 'Cells a second'],
  [['64×64 torus', Math.round(median(rates)).toLocaleString('en-US')]],
);
