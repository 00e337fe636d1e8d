// N-Queens by keeping a flag for each line.
// Run: node diagonals.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);
const columns = Array(n).fill(false);
const falling = Array(2 * n - 1).fill(false);
const rising = Array(2 * n - 1).fill(false);

// @include givens
// Adding n - 1 keeps the index from going below 0.
function setFlags(row, column, taken) {
  columns[column] = taken;
  falling[column - row + n - 1] = taken;
  rising[column + row] = taken;
}

function isFree(row, column) {
  // @if givens
  if (!isOpen(row, column)) return false; // @closed
  // @end
  if (columns[column]) return false; // @column
  if (falling[column - row + n - 1]) return false; // @falling
  if (rising[column + row]) return false; // @rising
  return true; // @safe
}

function solve(row) { // @start
  if (row === n) {
    console.log(queen.join(' ')); // @solution
    return;
  }
  for (let column = 0; column < n; column++) {
    if (isFree(row, column)) {
      queen[row] = column; // @place
      setFlags(row, column, true); // @place
      solve(row + 1);
      setFlags(row, column, false); // @remove
      queen[row] = null; // @remove
    }
  }
}

solve(0);
