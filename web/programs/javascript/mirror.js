// N-Queens by searching half and reflecting.
// Run: node mirror.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);
const columns = Array(n).fill(false);
const falling = Array(2 * n - 1).fill(false);
const rising = Array(2 * n - 1).fill(false);
let mirrored = false; // whether to print reflections too

// @include givens
// @if givens
function isSymmetric() {
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (isOpen(r, c) !== isOpen(r, n - 1 - c)) {
        return false;
      }
    }
  }
  return true;
}

// @end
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

function solve(row, first, last) {
  if (row === n) {
    console.log(queen.join(' ')); // @solution
    if (mirrored) {
      console.log(queen.map((c) => n - 1 - c).join(' '));
    }
    return;
  }
  for (let column = first; column <= last; column++) {
    if (isFree(row, column)) {
      queen[row] = column; // @place
      setFlags(row, column, true); // @place
      solve(row + 1, 0, n - 1);
      setFlags(row, column, false); // @remove
      queen[row] = null; // @remove
    }
  }
}

// @if givens
const half = isSymmetric() ? Math.floor(n / 2) : 0; // @start
// @else
const half = Math.floor(n / 2); // @start
// @end
if (half > 0) {
  mirrored = true;
  solve(0, 0, half - 1); // @half
}
if (2 * half < n) { // the columns in between
  mirrored = false;
  solve(0, half, n - 1 - half); // @rest
}
