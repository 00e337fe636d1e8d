# N-Queens by min-conflicts: finds one solution.
# Run: python3 min-conflicts.py [N]
import random
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
queen = [None] * n  # the column of each row's queen


# @include givens
# @if givens
def options(row):
    return [c for c in range(n) if is_open(row, c)]


# @end
def conflicts(row, column):
    return sum(abs(c - column) in (0, abs(r - row))
               for r, c in enumerate(queen) if r != row)


def pairs():
    total = sum(conflicts(r, queen[r]) for r in range(n))
    return total // 2


def attacked_row():
    rows = [r for r in range(n) if conflicts(r, queen[r])]
    return random.choice(rows)


def best_column(row):
    # @if givens
    count = {c: conflicts(row, c) for c in options(row)}
    # @else
    count = {c: conflicts(row, c) for c in range(n)}
    # @end
    fewest = min(count.values())
    best = [c for c in count if count[c] == fewest]
    return random.choice(best)


def solve():  # @start
    # @if givens
    if not all(options(r) for r in range(n)):
        return False
    # @end
    for attempt in range(1, 101):  # @restart
        for row in range(n):
            # @if givens
            queen[row] = random.choice(options(row))  # @place
            # @else
            queen[row] = random.randrange(n)  # @place
            # @end
        moves = 0
        while pairs() > 0 and moves < 6 * n:
            row = attacked_row()  # @pick
            queen[row] = best_column(row)  # @move
            moves += 1
        if pairs() == 0:
            print(*queen)  # @solution
            return True
    return False


if not solve():
    sys.exit("Found no solution.")
