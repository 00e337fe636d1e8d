// N-Queens by forward checking.
// Run: node forward-checking.js [N]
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

function solve(row) { // @start
  if (row === n) {
    console.log(queen.join(' ')); // @solution
    return;
  }
  for (const column of domains[row]) {
    const saved = [...domains];
    queen[row] = column; // @place
    strike(row, column);
    if (unfilled().every((r) => domains[r].length > 0)) { // @wipe-out
      solve(row + 1);
    }
    queen[row] = null; // @remove
    domains = saved; // @remove
  }
}

// @if givens
domains = all.map((r) => all.filter((c) => isOpen(r, c)));
// @end
solve(0);
