import assert from 'node:assert/strict';
import { runCommand } from './lib/command.mjs';
import { median, ratio, table, time, timed } from './lib/measure.mjs';
import { published } from './lib/published.mjs';

export const about = "The time and memory of reviewing a program's output, from the command's start to its end.";

const rounds = 3;

/** @param {number} bytes */
const megabytes = (bytes) => `${Number((bytes / 1e6).toPrecision(3))} MB`;

/** @type {Record<string, (columns: number[]) => string>} */
const notations = {
  lists: (columns) => columns.join(' '),
  arrays: (columns) => `[${columns.join(', ')}]`,
  pairs: (columns) => columns.map((column, row) => `(${row}, ${column})`).join(' '),
  grids: (columns) => `${columns.map((column) => `${'.'.repeat(column)}Q`.padEnd(columns.length, '.')).join('\n')}\n`,
};

/** @param {number} n @param {string} input */
function review(n, input) {
  return runCommand('review', n, input, ['--max-old-space-size=512']);
}

export async function run() {
  const { solutions } = await import('../../dist/n-queens.mjs');
  const row = table('N', 'Output', 'Boards', 'Text', 'Time', 'Against lists', 'Peak memory');
  const secondsAsLists = new Map();
  const cases = [
    [12, 'lists'],
    [13, 'lists'],
    [13, 'pairs'],
    [14, 'lists'],
    [14, 'arrays'],
    [14, 'lists', 'left-half-only'],
    [12, 'grids'],
  ];
  for (const [n, notation, mistake] of cases) {
    const boards = [];
    for await (const columns of solutions(n))
      if (!mistake || columns[0] < n / 2) boards.push(notations[notation](columns));
    const text = boards.join('\n');
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await timed(() => review(n, text)));
    const { result, seconds } = median(runs, (each) => each.seconds);
    assert.deepEqual(
      [result.valid + result.missing, result.mistakes],
      [Number(published[n]), mistake ? [mistake] : []],
    );
    if (notation === 'lists' && !mistake) secondsAsLists.set(n, seconds);
    const speed = [time(seconds), ratio(seconds / secondsAsLists.get(n))];
    row(
      n,
      mistake ?? notation,
      boards.length.toLocaleString('en-US'),
      megabytes(text.length),
      ...speed,
      megabytes(1000 * result.kilobytes),
    );
  }
  await measureRefusals();
}

async function measureRefusals() {
  const row = table('Past a limit, with a heap of 512 MB', 'Text', 'Time', 'Peak memory');
  const floods = {
    '1,000,001 boards': '1 3 0 2\n'.repeat(1_000_001),
    '8,000,001 empty brackets': '[]'.repeat(8_000_001),
    '100 MB and a byte': '.'.repeat(100_000_001),
  };
  for (const [name, text] of Object.entries(floods)) {
    const { result, seconds } = await timed(() => review(4, text));
    assert.equal(result.error, 'limit');
    row(name, megabytes(text.length), time(seconds), megabytes(1000 * result.kilobytes));
  }
}
