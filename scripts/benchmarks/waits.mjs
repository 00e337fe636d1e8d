import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { againstOption, buildHeadings, ownDist, turnAbout } from './lib/builds.mjs';
import { median, ratio, table, time } from './lib/measure.mjs';
import { published } from './lib/published.mjs';

export const about = 'a far solution by its number, and the time until a long job first reports';

export const options = {
  ...againstOption,
  twenty: { type: 'boolean', help: 'to seek far solutions of N = 20 as well (minutes)' },
};

const script = fileURLToPath(new URL('waits/timed-call.mjs', import.meta.url));
const tightBoard = JSON.parse(
  readFileSync(new URL('../../tests/fixtures/slow-solution-at-52.json', import.meta.url), 'utf8'),
);

/**
 * @param {string} dist
 * @param {{ call: string, problem: unknown, index?: number }} job
 * @returns {{ result: unknown, seconds: number }}
 */
function timedCall(dist, job) {
  return JSON.parse(`${execFileSync(process.execPath, [script, dist, JSON.stringify(job)])}`);
}

/** @param {{ against?: string, twenty?: boolean }} values */
async function farSolutions({ against, twenty }) {
  const row = table('Solution by number', ...buildHeadings(against));
  const cases = (twenty ? [18, 20] : [18]).flatMap((n) =>
    [45, 95].map((percent) => {
      const index = Math.floor((Number(published[n]) * percent) / 100);
      return { name: `N = ${n}, at ${percent}%`, problem: n, index, rounds: n === 20 ? 1 : 3 };
    }),
  );
  cases.push({ name: 'N = 52 with 36 queens, the last of 1,494', problem: tightBoard, index: 1493, rounds: 1 });
  for (const { name, problem, index, rounds } of cases) {
    let expected;
    const cells = await turnAbout(against, rounds, (dist) => {
      const { result, seconds } = timedCall(dist, { call: 'solutionAt', problem, index });
      expected ??= result;
      assert.ok(result);
      assert.deepEqual(result, expected, `${name}: the builds disagree`);
      return seconds;
    });
    row(name, ...cells);
  }
}

function besideListing() {
  const row = table('Board', 'Number', 'Listing up to it', 'solutionAt', 'solutionAt ÷ listing');
  for (const [name, problem, index] of [
    ['N = 52 with 36 queens', tightBoard, 1493],
    ['N = 12', 12, 5000],
    ['N = 20', 20, 5000],
    ['N = 20', 20, 100_000],
  ]) {
    const [listing, seeking] = ['listUpTo', 'solutionAt'].map((call) =>
      median(
        Array.from({ length: 3 }, () => timedCall(ownDist, { call, problem, index })),
        ({ seconds }) => seconds,
      ),
    );
    assert.deepEqual(seeking.result, listing.result);
    const times = [time(listing.seconds), time(seeking.seconds), ratio(seeking.seconds / listing.seconds)];
    row(name, index.toLocaleString('en-US'), ...times);
  }
}

/** @param {string | undefined} against */
function firstReports(against) {
  const builds = against ? [ownDist, against] : [ownDist];
  const row = table('First call of onProgress', ...buildHeadings(against).slice(0, builds.length));
  for (const [name, job] of [
    ['Count, N = 64 with a square blocked', { call: 'firstReportOfCount', problem: { n: 64, blocked: [[0, 0]] } }],
    ['List, N = 36', { call: 'firstReportOfList', problem: 36 }],
  ]) {
    const runs = builds.map((dist) => timedCall(dist, job));
    row(name, ...runs.map(({ result, seconds }) => `${result ? '' : 'none in '}${time(seconds)}`));
  }
}

/** @param {{ against?: string, twenty?: boolean }} values */
export async function run(values) {
  await farSolutions(values);
  besideListing();
  firstReports(values.against);
}
