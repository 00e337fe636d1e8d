// N-Queens by backtracking.
// Run: node backtracking.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);

// @include givens
function isSafe(row, column) {
  // @if givens
  if (!isOpen(row, column)) return false; // @closed
  // @end
  for (let above = 0; above < row; above++) {
    const apart = Math.abs(queen[above] - column);
    if (apart === 0) return false; // @column
    if (apart === row - above) return false; // @diagonal
  }
  return true; // @safe
}

function solve(row) { // @start
  if (row === n) {
    console.log(queen.join(' ')); // @solution
    return;
  }
  for (let column = 0; column < n; column++) {
    if (isSafe(row, column)) {
      queen[row] = column; // @place
      solve(row + 1);
      queen[row] = null; // @remove
    }
  }
}

solve(0);
