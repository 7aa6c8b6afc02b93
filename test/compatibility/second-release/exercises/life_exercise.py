# Life with generators, in five steps.
# Write one step at a time. To check it, click the mark in the margin beside
# its name, or open the Testing view. A mistake is shown at its line.
from collections import namedtuple

ALIVE = "#"
DEAD = "."

# A cell cannot see the board. It yields events, and a driver answers them. A
# query asks for the state of a cell, and a transition sets its next state.
Query = namedtuple("Query", "row column")
Transition = namedtuple("Transition", "row column state")


# 1. Your first yield
# A function that contains yield is a generator: at the yield it hands out a
# value and pauses. Make this one yield a query about the cell at row, column.
def ask(row, column):
    pass


# 2. Start a generator, and reply
# Now you are on the other side. You get a new generator, which will yield one
# query and wait. next(generator) runs a generator to its next yield, and
# generator.send(reply) does so with a reply. Reply to its query with state,
# and return the event that it yields after that.
def answer(generator, state):
    pass


# 3. Count, and return
# Inside a generator, the reply is the value of the yield, so it can be kept
# in a variable. Ask about each of the cell's eight neighbours, and return how
# many are alive.
def count_alive_neighbours(row, column):
    pass


# The rule of Life is written for you. It asks nothing, so it is an ordinary
# function.
def game_logic(state, neighbours):
    if neighbours == 3 or (neighbours == 2 and state == ALIVE):
        return ALIVE
    return DEAD


# 4. Hand over with yield from
# yield from runs another generator as part of this one, and its value is what
# that generator returns. Ask for the cell's own state, let step 3 count, let
# the rule decide, and yield a transition. Then run the command Life: Preview
# with My Program to see it move a glider.
def step_cell(row, column):
    pass


# 5. Your own driver
# This generator steps every cell of a small board, and yields queries and
# transitions until it ends. Reply to each query from board[row][column], and
# write each transition into next_board.
# isinstance(event, Query) tells the two kinds apart. A generator that has
# ended raises StopIteration.
def drive(generator, board, next_board):
    pass
