import { messages } from './catalogue';

export const ENGINE_PROBLEMS = messages('engine', {
  wrongRule: 'The {engine} engine cannot run the rule {rule}.',
  tooManyCells: 'The generator engine holds at most {count} live cells.',
  tooMuchWork: 'Under {rule} these cells would ask too many questions for the generator engine.',
  tooFarApart: 'The {engine} engine cannot hold cells more than 2^50 apart; hashlife can.',
  simdMemory: 'The pattern is too large for the simd engine within the memory limit.',
  hashLifeMemory: 'The pattern has outgrown the memory that the hashlife engine can get.',
  spreadTooFar: 'The pattern has spread too far to go on.',
});
