// The propagating methods as a textbook would define them, with sets and copies, and nothing shared with the core.

const attacks = ([r1, c1], [r2, c2]) => r1 === r2 || c1 === c2 || Math.abs(r1 - r2) === Math.abs(c1 - c2);
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const hasEmpty = (domains) => [...domains.values()].some((columns) => columns.length === 0);

/** Strikes unsupported squares until none is left. The order of the arcs cannot change where that ends. */
function withArcsConsistent(domains) {
  for (const [row, columns] of domains) {
    const isSupported = (column) =>
      [...domains].every(
        ([other, options]) => other === row || options.some((c) => !attacks([row, column], [other, c])),
      );
    if (!columns.every(isSupported)) return withArcsConsistent(new Map(domains).set(row, columns.filter(isSupported)));
  }
  return domains;
}

const topmost = (domains) => Math.min(...domains.keys());
const narrowest = (domains) => [...domains].sort((a, b) => a[1].length - b[1].length || a[0] - b[0])[0][0];

const models = {
  'forward-checking': { nextRow: topmost, propagate: (domains) => domains },
  mrv: { nextRow: narrowest, propagate: (domains) => domains },
  'arc-consistency': { nextRow: topmost, propagate: withArcsConsistent },
};

/** Lists every placement, removal and solution, in order. */
export function movesOf(method, { n, queens = [], blocked = [] }) {
  const { nextRow, propagate } = models[method];
  const lines = [...Array(n).keys()];
  const isOpen = (square) =>
    !blocked.some((other) => same(other, square)) &&
    queens.every((queen) => same(queen, square) || !attacks(queen, square));
  const moves = [];
  const board = [];
  const solve = (domains) => {
    if (domains.size === 0) return moves.push(`solution ${board}`);
    const row = nextRow(domains);
    for (const column of domains.get(row)) {
      board[row] = column;
      moves.push(`place ${row},${column}`);
      const others = [...domains].filter(([other]) => other !== row);
      const rest = propagate(
        new Map(others.map(([other, options]) => [other, options.filter((c) => !attacks([row, column], [other, c]))])),
      );
      if (!hasEmpty(rest)) solve(rest);
      moves.push(`remove ${row},${column}`);
    }
  };
  solve(propagate(new Map(lines.map((row) => [row, lines.filter((column) => isOpen([row, column]))]))));
  return moves;
}
