import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, table, time, timed } from './lib/measure.mjs';
import { published } from './lib/published.mjs';

export const about = "The time and memory of reviewing a program's output, from the command's start to its end.";

const command = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));
const reportMemory = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
const rounds = 3;

/** @type {Record<string, (columns: number[]) => string>} */
const notations = {
  lists: (columns) => columns.join(' '),
  arrays: (columns) => `[${columns.join(', ')}]`,
  grids: (columns) => `${columns.map((column) => `${'.'.repeat(column)}Q`.padEnd(columns.length, '.')).join('\n')}\n`,
};

/** @param {number} n @param {string} input */
function review(n, input) {
  const args = ['--import', reportMemory, command, 'review', String(n), '-', '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  return { ...JSON.parse(stdout), kilobytes: Number(stderr.trim().split('\n').at(-1)) };
}

export async function run() {
  const { solutions } = await import('../../dist/n-queens.mjs');
  const row = table('N', 'Output', 'Boards', 'Text', 'Time', 'Peak memory');
  const cases = [
    [12, 'lists'],
    [13, 'lists'],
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
    const megabytes = [(text.length / 1e6).toFixed(1), Math.round(result.kilobytes / 1000)].map((size) => `${size} MB`);
    row(n, mistake ?? notation, boards.length.toLocaleString('en-US'), megabytes[0], time(seconds), megabytes[1]);
  }
}
