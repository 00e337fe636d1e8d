// N-Queens by filling the tightest row first.
// Run: node mrv.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);
const all = [...Array(n).keys()];
// The columns that are still possible in each row.
let domains = all.map(() => [...all]);

// @include givens
function unfilled() {
  return all.filter((r) => queen[r] === null);
}

function attacks(row, column, r, c) {
  const apart = Math.abs(c - column);
  return apart === 0 || apart === Math.abs(r - row);
}

function strike(row, column) {
  for (const r of unfilled()) {
    domains[r] = domains[r].filter( // @strike
      (c) => !attacks(row, column, r, c)); // @strike
  }
}

// The topmost of those with the smallest domain.
function tightestRow() {
  return unfilled().reduce((best, r) =>
    domains[r].length < domains[best].length ? r : best);
}

function solve(placed) { // @start
  if (placed === n) {
    console.log(queen.join(' ')); // @solution
    return;
  }
  const row = tightestRow(); // @choose
  for (const column of domains[row]) {
    const saved = [...domains];
    queen[row] = column; // @place
    strike(row, column);
    if (unfilled().every((r) => domains[r].length > 0)) { // @wipe-out
      solve(placed + 1);
    }
    queen[row] = null; // @remove
    domains = saved; // @remove
  }
}

// @if givens
domains = all.map((r) => all.filter((c) => isOpen(r, c)));
// @end
solve(0);
