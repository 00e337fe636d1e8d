// N-Queens by trying every permutation.
// Run: node permutations.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// Row r of the matrix has its 1 in column queen[r].
const queen = [...Array(n).keys()];

// @include givens
function swap(a, b) {
  [queen[a], queen[b]] = [queen[b], queen[a]];
}

function isSolution() {
  for (const [below, column] of queen.entries()) {
    // @if givens
    if (!isOpen(below, column)) return false; // @closed
    // @end
    for (let above = 0; above < below; above++) {
      const apart = Math.abs(queen[above] - column);
      if (apart === below - above) return false; // @diagonal
    }
  }
  return true; // @safe
}

function solve(row) { // @start
  if (row === n - 1) {
    if (isSolution()) {
      console.log(queen.join(' ')); // @solution
    }
    return;
  }
  for (let other = row; other < n; other++) {
    swap(row, other); // @swap
    solve(row + 1);
    swap(row, other); // @swap-back
  }
}

solve(0);
