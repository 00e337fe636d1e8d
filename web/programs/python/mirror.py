# N-Queens by searching half and reflecting.
# Run: python3 mirror.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen
columns = [False] * n
falling = [False] * (2 * n - 1)
rising = [False] * (2 * n - 1)
mirrored = False  # whether to print reflections too


# @include givens
# @if givens
def is_symmetric():
    return all(is_open(r, c) == is_open(r, n - 1 - c)
               for r in range(n) for c in range(n))


# @end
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


def solve(row, first, last):
    if row == n:
        print(*queen)  # @solution
        if mirrored:
            print(*(n - 1 - c for c in queen))
        return
    for column in range(first, last + 1):
        if is_free(row, column):
            queen[row] = column  # @place
            set_flags(row, column, True)  # @place
            solve(row + 1, 0, n - 1)
            set_flags(row, column, False)  # @remove
            queen[row] = None  # @remove


# @if givens
half = n // 2 if is_symmetric() else 0  # @start
# @else
half = n // 2  # @start
# @end
if half > 0:
    mirrored = True
    solve(0, 0, half - 1)  # @half
if 2 * half < n:  # the columns in between
    mirrored = False
    solve(0, half, n - 1 - half)  # @rest
