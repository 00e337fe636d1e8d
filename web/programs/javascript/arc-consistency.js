// N-Queens by maintaining arc consistency.
// Run: node arc-consistency.js [N]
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

// Whether the square leaves row other an option.
function isSupported(target, column, other) {
  return domains[other].some(
    (c) => !attacks(target, column, other, c));
}

// AC-3. It is false if a domain becomes empty.
function propagate() {
  const rows = unfilled();
  const queue = rows.flatMap((a) => // @queue
    rows.filter((b) => b !== a).map((b) => [a, b])); // @queue
  while (queue.length > 0) {
    const [target, other] = queue.shift();
    const kept = domains[target].filter(
      (c) => isSupported(target, c, other));
    if (kept.length === domains[target].length) continue; // @keep
    domains[target] = kept; // @revise
    if (kept.length === 0) return false; // @arc-wipe-out
    for (const third of rows) {
      if (third === target || third === other) continue;
      const queued = queue.some(
        ([a, b]) => a === third && b === target);
      if (!queued) queue.push([third, target]);
    }
  }
  return true;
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
    if (propagate()) solve(row + 1);
    queen[row] = null; // @remove
    domains = saved; // @remove
  }
}

// @if givens
domains = all.map((r) => all.filter((c) => isOpen(r, c)));
// @end
if (propagate()) solve(0);
