# N-Queens by forward checking.
# Run: python3 forward-checking.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen
# The columns that are still possible in each row.
domains = [set(range(n)) for _ in range(n)]


# @include givens
def unfilled():
    return [r for r in range(n) if queen[r] is None]


def strike(row, column):
    for r in unfilled():
        far = r - row
        domains[r] -= {column - far, column, column + far}  # @strike


def solve(row):  # @start
    if row == n:
        print(*queen)  # @solution
        return
    for column in sorted(domains[row]):
        saved = [domain.copy() for domain in domains]
        queen[row] = column  # @place
        strike(row, column)
        if all(domains[r] for r in unfilled()):  # @wipe-out
            solve(row + 1)
        queen[row] = None  # @remove
        domains[:] = saved  # @remove


# @if givens
for r in range(n):
    domains[r] = {c for c in range(n) if is_open(r, c)}
# @end
solve(0)
