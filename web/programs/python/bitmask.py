# N-Queens by backtracking with bit masks.
# Run: python3 bitmask.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen
full = (1 << n) - 1  # a bit for each column


# @include givens
# @if givens
allowed = [sum(1 << c for c in range(n) if is_open(r, c))
           for r in range(n)]


# @end
def solve(row, columns, falling, rising):  # @start
    if row == n:
        print(*queen)  # @solution
        return
    free = full & ~(columns | falling | rising)  # @scan
    # @if givens
    free &= allowed[row]  # @scan
    # @end
    while free:
        bit = free & -free  # the lowest 1  # @lowest
        column = bit.bit_length() - 1
        free ^= bit
        queen[row] = column  # @place
        solve(row + 1, columns | bit,  # @place
              ((falling | bit) << 1) & full,  # @place
              (rising | bit) >> 1)  # @place
        queen[row] = None  # @remove


solve(0, 0, 0, 0)
