import assert from 'node:assert/strict';
import { runCommand } from './lib/command.mjs';
import { median, ratio, table, time, timed } from './lib/measure.mjs';
import { published } from './lib/published.mjs';

export const about = "The time and memory of replaying a program's moves, from the command's start to its end.";

const rounds = 3;
const million = 1_000_000;

/**
 * What plain backtracking prints, up to `most` moves. Its test of a square starts at the queen in `firstRow`.
 * @param {number} n @param {number} most @param {number} firstRow
 */
function movesOf(n, most, firstRow) {
  const [lines, queens] = [[], []];
  /** @param {number} row @param {number} column */
  const isSafe = (row, column) => {
    for (let above = firstRow; above < row; above++)
      if (queens[above] === column || Math.abs(queens[above] - column) === row - above) return false;
    return true;
  };
  /** @param {number} row */
  const solve = (row) => {
    for (let column = 0; row < n && column < n && lines.length < most; column++) {
      if (!isSafe(row, column)) continue;
      queens[row] = column;
      lines.push(`place ${row} ${column}`);
      solve(row + 1);
    }
  };
  solve(0);
  return lines.join('\n');
}

export async function run() {
  const row = table('N', 'Search', 'Moves', 'Time', 'Each move, against the first row', 'Peak memory');
  const cases = [
    { n: 12, search: 'right' },
    { n: 13, search: 'right, but cut short', most: million, cause: 'ends-early' },
    { n: 13, search: 'blind to the first row', most: million, firstRow: 1, cause: 'edge' },
    { n: 32, search: 'right, but cut short', most: million, cause: 'ends-early' },
    { n: 13, search: 'right' },
  ];
  let firstPace;
  for (const { n, search, most = Infinity, firstRow = 0, cause } of cases) {
    const text = movesOf(n, most, firstRow);
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await timed(() => runCommand('replay', n, text)));
    const { result, seconds } = median(runs, (each) => each.seconds);
    assert.equal(result.fault?.cause, cause);
    if (!cause) assert.equal(result.solutions, Number(published[n]));
    firstPace ??= seconds / result.moves;
    const memory = `${Math.round(result.kilobytes / 1000)} MB`;
    row(
      n,
      search,
      result.moves.toLocaleString('en-US'),
      time(seconds),
      ratio(seconds / result.moves / firstPace),
      memory,
    );
  }
}
