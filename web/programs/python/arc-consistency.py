# N-Queens by maintaining arc consistency.
# Run: python3 arc-consistency.py [N]
import sys
from collections import deque
from itertools import permutations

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


def is_supported(target, column, other):
    """Whether the square leaves row other an option."""
    far = abs(other - target)
    return any(abs(c - column) not in (0, far)
               for c in domains[other])


def propagate():
    """AC-3. False if a domain becomes empty."""
    queue = deque(permutations(unfilled(), 2))  # @queue
    while queue:
        target, other = queue.popleft()
        kept = {c for c in domains[target]
                if is_supported(target, c, other)}
        if kept == domains[target]:  # @keep
            continue
        domains[target] = kept  # @revise
        if not kept:  # @arc-wipe-out
            return False
        for third in unfilled():
            if third in (target, other):
                continue
            if (third, target) not in queue:
                queue.append((third, target))
    return True


def solve(row):  # @start
    if row == n:
        print(*queen)  # @solution
        return
    for column in sorted(domains[row]):
        saved = [domain.copy() for domain in domains]
        queen[row] = column  # @place
        strike(row, column)
        if propagate():
            solve(row + 1)
        queen[row] = None  # @remove
        domains[:] = saved  # @remove


# @if givens
for r in range(n):
    domains[r] = {c for c in range(n) if is_open(r, c)}
# @end
if propagate():
    solve(0)
