// The project's own teaching programs, each with one slip of the kind that students make.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

/** The listing for an empty board. */
function listing(method) {
  const source = readFileSync(new URL(`../../web/programs/javascript/${method}.js`, import.meta.url), 'utf8');
  return source.replace(/\/\/ @if givens[\s\S]*?\/\/ @end/g, '').replace(/ *\/\/ @.*/g, '');
}

/** Each edit is a text and what replaces it. */
export function edited(source, ...edits) {
  for (const [text, replacement] of edits) {
    if (!source.includes(text)) throw new Error(`The program has no “${text}”.`);
    source = source.replace(text, replacement);
  }
  return source;
}

export const backtracking = listing('backtracking');
export const diagonals = listing('diagonals');
export const attackMatrix = listing('attack-matrix');

/** Backtracking that keeps a grid, and scans it upwards from the square. */
export const scanning = edited(
  backtracking,
  ['const queen = Array(n).fill(null);', 'const grid = Array.from({ length: n }, () => Array(n).fill(0));'],
  [
    backtracking.match(/for \(let above[\s\S]*?\n {2}}/)[0],
    `for (let r = row; r >= 0; r--) if (grid[r][column]) return false;
  for (let r = row, c = column; r >= 0 && c >= 0; r--, c--) if (grid[r][c]) return false;
  for (let r = row, c = column; r >= 0 && c < n; r--, c++) if (grid[r][c]) return false;`,
  ],
  ["queen.join(' ')", "grid.map((cells) => cells.join(' ') + '\\n').join('')"],
  ['queen[row] = column', 'grid[row][column] = 1'],
  ['queen[row] = null', 'grid[row][column] = 0'],
);

/** Backtracking that prints its first solution and stops. */
export const firstOnly = edited(
  backtracking,
  ["console.log(queen.join(' '));\n    return;", 'return true;'],
  ['solve(row + 1);', 'if (solve(row + 1)) return true;'],
  ['solve(0);', "console.log(solve(0) ? queen.join(' ') : 'No solution');"],
);

const baseCase = backtracking.match(/ {2}if \(row === n\)[\s\S]*?\n {2}}\n/)[0];
const loop = 'for (let column = 0; column < n; column++) {';

export const slips = {
  '> 0 for >= 0 in a scan': edited(scanning, ['r >= 0 && c >= 0', 'r > 0 && c > 0']),
  'the previous row skipped': edited(backtracking, ['above < row', 'above < row - 1']),
  '<= n': edited(backtracking, ['column < n', 'column <= n']),
  'no undo': edited(diagonals, ['setFlags(row, column, false);', '']),
  'no base case': edited(backtracking, [baseCase, '']),
  'a base case inside the loop': edited(
    backtracking,
    [baseCase, ''],
    [loop, `${loop}\nif (row === n) console.log(queen.join(' '));`],
  ),
  'a lost return true': edited(firstOnly, ['if (solve(row + 1)) return true;', 'solve(row + 1);']),
  'break for continue': edited(backtracking, ['if (isSafe(row, column)) {', 'if (!isSafe(row, column)) break;\n{']),
  '[[0] * n] * n': edited(scanning, [
    'Array.from({ length: n }, () => Array(n).fill(0))',
    'Array(n).fill(Array(n).fill(0))',
  ]),
  'a flag read at one index and set at another': edited(diagonals, [
    'if (falling[column - row + n - 1])',
    'if (falling[row - column + n - 1])',
  ]),
};

/** The program with the line that the replay asks for. */
export function withMoves(source) {
  return edited(source, [source.match(/.*solve\(row \+ 1\)/)[0], "console.log('place', row, column);\n$&"]);
}

/** What the program prints, with its error if it crashes. */
export function outputOf(source, n) {
  const lines = [];
  try {
    runInNewContext(source, {
      process: { argv: ['node', 'program.js', n] },
      console: { log: (...words) => lines.push(words.join(' ')) },
    });
  } catch (error) {
    lines.push(`${error}`);
  }
  return `${lines.join('\n')}\n`;
}
