# N-Queens by backtracking.
# Run: python3 backtracking.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen


# @include givens
def is_safe(row, column):
    # @if givens
    if not is_open(row, column):  # @closed
        return False
    # @end
    for above in range(row):
        apart = abs(queen[above] - column)
        if apart == 0:  # @column
            return False
        if apart == row - above:  # @diagonal
            return False
    return True  # @safe


def solve(row):  # @start
    if row == n:
        print(*queen)  # @solution
        return
    for column in range(n):
        if is_safe(row, column):
            queen[row] = column  # @place
            solve(row + 1)
            queen[row] = None  # @remove


solve(0)
