# N-Queens by counting the attacks on each square.
# Run: python3 attack-matrix.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen
attacks = [[0] * n for _ in range(n)]


# @include givens
def mark(row, column, change):
    for below in range(row + 1, n):
        far = below - row
        for c in (column - far, column, column + far):
            if 0 <= c < n:
                attacks[below][c] += change


def solve(row):  # @start
    for column in range(n):  # @dead-end
        if attacks[row][column] > 0:  # @test
            continue
        if row == n - 1:
            print(*queen[:row], column)  # @solution
        else:
            queen[row] = column  # @place
            mark(row, column, +1)  # @place
            solve(row + 1)
            mark(row, column, -1)  # @remove
            queen[row] = None  # @remove


# @if givens
for r in range(n):
    for c in range(n):
        if not is_open(r, c):
            attacks[r][c] = 1
# @end
solve(0)
