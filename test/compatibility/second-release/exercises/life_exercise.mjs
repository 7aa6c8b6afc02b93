// Life with generators, in five steps.
// Write one step at a time. To check it, click the mark in the margin beside
// its name, or open the Testing view. A mistake is shown at its line.

export const ALIVE = 1;
export const DEAD = 0;

// A cell cannot see the board. It yields events, and a driver answers them. A
// query asks for the state of a cell, and a transition sets its next state.
function query(row, column) {
  return { kind: 'query', row, column };
}

function transition(row, column, state) {
  return { kind: 'transition', row, column, state };
}

// 1. Your first yield
// A function that contains yield is a generator: at the yield it hands out a
// value and pauses. Make this one yield a query about the cell at row, column.
// In JavaScript a generator also needs the star after the word function.
export function* ask(row, column) {
}

// 2. Start a generator, and reply
// Now you are on the other side. You get a new generator, which will yield one
// query and wait. generator.next() runs a generator to its next yield, and
// generator.next(reply) does so with a reply. Reply to its query with state,
// and return the event that it yields after that.
// Both give an object, whose field value holds the event.
export function answer(generator, state) {
}

// 3. Count, and return
// Inside a generator, the reply is the value of the yield, so it can be kept
// in a variable. Ask about each of the cell's eight neighbours, and return how
// many are alive.
export function* countAliveNeighbours(row, column) {
}

// The rule of Life is written for you. It asks nothing, so it is an ordinary
// function.
export function gameLogic(state, neighbours) {
  return neighbours === 3 || (neighbours === 2 && state === ALIVE) ? ALIVE : DEAD;
}

// 4. Hand over with yield*
// yield* runs another generator as part of this one, and its value is what
// that generator returns. Ask for the cell's own state, let step 3 count, let
// the rule decide, and yield a transition. Then run the command Life: Preview
// with My Program to see it move a glider.
export function* stepCell(row, column) {
}

// 5. Your own driver
// This generator steps every cell of a small board, and yields queries and
// transitions until it ends. Reply to each query from board[row][column], and
// write each transition into nextBoard.
// An event's kind tells the two apart. When a generator has ended, the field
// done of the result is true.
export function drive(generator, board, nextBoard) {
}
