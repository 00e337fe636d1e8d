// N-Queens by backtracking with bit masks.
// Run: node bitmask.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);
const full = 2 ** n - 1; // a bit for each column
// @if givens
const allowed = Array(n).fill(0);
// @end

// @include givens
function solve(row, columns, falling, rising) { // @start
  if (row === n) {
    console.log(queen.join(' ')); // @solution
    return;
  }
  let free = full & ~(columns | falling | rising); // @scan
  // @if givens
  free &= allowed[row]; // @scan
  // @end
  while (free !== 0) {
    const bit = free & -free; // the lowest 1 // @lowest
    const column = 31 - Math.clz32(bit);
    free ^= bit;
    queen[row] = column; // @place
    solve(row + 1, columns | bit, // @place
          ((falling | bit) << 1) & full, // @place
          (rising | bit) >>> 1); // @place
    queen[row] = null; // @remove
  }
}

// @if givens
for (let r = 0; r < n; r++) {
  for (let c = 0; c < n; c++) {
    if (isOpen(r, c)) allowed[r] |= 1 << c;
  }
}
// @end
solve(0, 0, 0, 0);
