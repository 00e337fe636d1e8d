// Boards as programs print them. A board is the column of each row's queen.

const rowsOf = (columns, n, queen, empty) =>
  columns.map((at) => Array.from({ length: n }, (_, column) => (column === at ? queen : empty)));

export const lines = (boards, base = 0) =>
  boards.map((columns) => columns.map((column) => column + base).join(' ')).join('\n');

export const grids = (boards, { queen = 'Q', empty = '.', gap = '' } = {}) =>
  boards
    .map((columns) =>
      rowsOf(columns, columns.length, queen, empty)
        .map((row) => row.join(gap))
        .join('\n'),
    )
    .join('\n\n');

export const pairs = (boards) =>
  boards.map((columns) => `[${columns.map((column, row) => `(${row}, ${column})`).join(', ')}]`).join('\n');

export const printers = {
  'lists from 0': lines,
  'lists from 1': (boards) => lines(boards, 1),
  'labelled lists': (boards) => boards.map((columns, at) => `Solution ${at + 1}: [${columns.join(', ')}]`).join('\n'),
  JSON: JSON.stringify,
  grids,
  matrices: (boards) => grids(boards, { queen: 1, empty: 0, gap: ' ' }),
  LeetCode: (boards) => JSON.stringify(boards.map((columns) => grids([columns]).split('\n'))),
  pairs,
};
