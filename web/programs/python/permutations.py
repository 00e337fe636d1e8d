# N-Queens by trying every permutation.
# Run: python3 permutations.py [N]
import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # @size
# Row r of the matrix has its 1 in column queen[r].
queen = list(range(n))


# @include givens
def is_solution():
    for below, column in enumerate(queen):
        # @if givens
        if not is_open(below, column):  # @closed
            return False
        # @end
        for above in range(below):
            apart = abs(queen[above] - column)
            if apart == below - above:  # @diagonal
                return False
    return True  # @safe


def swap(a, b):
    queen[a], queen[b] = queen[b], queen[a]


def solve(row):  # @start
    if row == n - 1:
        if is_solution():
            print(*queen)  # @solution
        return
    for other in range(row, n):
        swap(row, other)  # @swap
        solve(row + 1)
        swap(row, other)  # @swap-back


solve(0)
