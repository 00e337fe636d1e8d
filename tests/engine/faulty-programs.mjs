// Each classic mistake as a student would write it. It shares nothing with the core's simulation.

/** `safe(queens, column)` tests the next row's square. */
function backtrack({ n, queens: fixed = [], blocked = [] }, { safe, place, leave, top = n }) {
  const boards = [];
  const mayTry = (row, column) =>
    !blocked.some(([r, c]) => r === row && c === column) && fixed.every(([r, c]) => r !== row || c === column);
  const fill = (queens) => {
    const row = queens.length;
    if (row === n) return boards.push(queens);
    for (let column = 0; column < (row === 0 ? top : n); column++) {
      if (!mayTry(row, column) || !safe(queens, column)) continue;
      place?.(row, column);
      fill([...queens, column]);
      leave?.(row, column);
    }
  };
  fill([]);
  return boards;
}

const avoiding =
  (...lines) =>
  (queens, column) =>
    lines.every((line) => queens.every((other, row) => line(row, other) !== line(queens.length, column)));
const file = (_, column) => column;
const rising = (row, column) => column + row;
const falling = (row, column) => column - row;
const safe = avoiding(file, rising, falling);

export const solutionsOf = (board) => backtrack(board, { safe });

export const faultyPrograms = {
  'no-diagonals': (board) => backtrack(board, { safe: avoiding(file) }),
  'no-rising-diagonal': (board) => backtrack(board, { safe: avoiding(file, falling) }),
  'no-falling-diagonal': (board) => backtrack(board, { safe: avoiding(file, rising) }),
  'no-columns': (board) => backtrack(board, { safe: avoiding(rising, falling) }),
  'neighbours-only': (board) =>
    backtrack(board, { safe: (queens, column) => !queens.includes(column) && Math.abs(queens.at(-1) - column) !== 1 }),
  'absolute-difference': (board) =>
    backtrack(board, { safe: avoiding(file, rising, (row, column) => Math.abs(column - row)) }),
  'flags-for-counters': (board) => {
    const flags = Array.from({ length: board.n }, () => ({}));
    const set = (flag) => (row, column) => {
      for (let step = 1; row + step < board.n; step++) {
        for (const attacked of [column - step, column, column + step]) flags[row + step][attacked] = flag;
      }
    };
    return backtrack(board, {
      safe: (queens, column) => !flags[queens.length][column],
      place: set(true),
      leave: set(false),
    });
  },
  'flags-never-cleared': (board) => {
    const taken = new Set();
    const lines = (row, column) => [`|${column}`, `/${column + row}`, `\\${column - row}`];
    return backtrack(board, {
      safe: (queens, column) => lines(queens.length, column).every((line) => !taken.has(line)),
      place: (row, column) => lines(row, column).map((line) => taken.add(line)),
    });
  },
  'first-only': (board) => solutionsOf(board).slice(0, 1),
  'left-half-only': (board) => backtrack(board, { safe, top: Math.floor(board.n / 2) }),
  'middle-doubled': (board) =>
    backtrack(board, { safe, top: Math.ceil(board.n / 2) }).flatMap((queens) => [
      queens,
      queens.map((column) => board.n - 1 - column),
    ]),
};
