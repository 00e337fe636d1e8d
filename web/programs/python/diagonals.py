# N-Queens by keeping a flag for each line.
# Run: python3 diagonals.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen
columns = [False] * n
falling = [False] * (2 * n - 1)
rising = [False] * (2 * n - 1)


# @include givens
def set_flags(row, column, taken):
    columns[column] = taken
    # Adding n - 1 keeps the index from going below 0.
    falling[column - row + n - 1] = taken
    rising[column + row] = taken


def is_free(row, column):
    # @if givens
    if not is_open(row, column):  # @closed
        return False
    # @end
    if columns[column]:  # @column
        return False
    if falling[column - row + n - 1]:  # @falling
        return False
    if rising[column + row]:  # @rising
        return False
    return True  # @safe


def solve(row):  # @start
    if row == n:
        print(*queen)  # @solution
        return
    for column in range(n):
        if is_free(row, column):
            queen[row] = column  # @place
            set_flags(row, column, True)  # @place
            solve(row + 1)
            set_flags(row, column, False)  # @remove
            queen[row] = None  # @remove


solve(0)
