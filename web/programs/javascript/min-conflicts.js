// N-Queens by min-conflicts: finds one solution.
// Run: node min-conflicts.js [N]
const n = Number(process.argv[2] ?? 8); // @size
// The column of each row's queen.
const queen = Array(n).fill(null);
const all = [...Array(n).keys()];

// @include givens
// @if givens
const options = (row) => all.filter((c) => isOpen(row, c));

// @end
function oneOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

function conflicts(row, column) {
  return all.filter((r) => {
    if (r === row) return false;
    const apart = Math.abs(queen[r] - column);
    return apart === 0 || apart === Math.abs(r - row);
  }).length;
}

function pairs() {
  let total = 0;
  for (const r of all) total += conflicts(r, queen[r]);
  return total / 2;
}

function attackedRow() {
  return oneOf(all.filter((r) => conflicts(r, queen[r])));
}

function bestColumn(row) {
  const count = all.map((c) => conflicts(row, c));
  // @if givens
  const open = options(row);
  const fewest = Math.min(...open.map((c) => count[c]));
  return oneOf(open.filter((c) => count[c] === fewest));
  // @else
  const fewest = Math.min(...count);
  return oneOf(all.filter((c) => count[c] === fewest));
  // @end
}

function solve() { // @start
  // @if givens
  if (all.some((r) => !options(r).length)) return false;
  // @end
  for (let attempt = 1; attempt <= 100; attempt++) { // @restart
    for (let row = 0; row < n; row++) {
      // @if givens
      queen[row] = oneOf(options(row)); // @place
      // @else
      queen[row] = oneOf(all); // @place
      // @end
    }
    let moves = 0;
    while (pairs() > 0 && moves < 6 * n) {
      const row = attackedRow(); // @pick
      queen[row] = bestColumn(row); // @move
      moves++;
    }
    if (pairs() === 0) {
      console.log(queen.join(' ')); // @solution
      return true;
    }
  }
  return false;
}

if (!solve()) {
  console.error('Found no solution.');
  process.exitCode = 1;
}
