// N-Queens by counting the attacks on each square.
// Run: node attack-matrix.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);
const attacks = queen.map(() => Array(n).fill(0));

// @include givens
function mark(row, column, change) {
  for (let below = row + 1; below < n; below++) {
    const far = below - row;
    for (const c of [column - far, column, column + far]) {
      if (c >= 0 && c < n) attacks[below][c] += change;
    }
  }
}

function solve(row) { // @start
  for (let column = 0; column < n; column++) { // @dead-end
    if (attacks[row][column] > 0) continue; // @test
    if (row === n - 1) {
      console.log(queen.with(row, column).join(' ')); // @solution
    } else {
      queen[row] = column; // @place
      mark(row, column, +1); // @place
      solve(row + 1);
      mark(row, column, -1); // @remove
      queen[row] = null; // @remove
    }
  }
}

// @if givens
for (let r = 0; r < n; r++) {
  for (let c = 0; c < n; c++) {
    if (!isOpen(r, c)) attacks[r][c] = 1;
  }
}
// @end
solve(0);
