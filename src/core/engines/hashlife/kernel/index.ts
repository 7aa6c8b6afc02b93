// The hashlife kernel's entry. ../engine.ts explains the idea.
export { advance, fractionDone, roomNeeded } from './future';
export { branch, capacity, countCells, DRAFT, draftedLeaf, resize, room } from './nodes';
export { beginMarking, clearSome, enterSome, markSome, moveSomeKinds, sweepSome } from './upkeep';
