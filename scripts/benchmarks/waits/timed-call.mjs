// Times one call of a build's API in a process of its own, after a small job has started a worker. Prints JSON.
import { pathToFileURL } from 'node:url';
import { timed } from '../lib/measure.mjs';

const [dist, job] = process.argv.slice(2);
const { call, problem, index } = JSON.parse(job);
const { count, solutionAt, solutions } = await import(pathToFileURL(`${dist}/n-queens.mjs`).href);

// A job that has said nothing for this long is given up.
const patienceMs = 3000;

/** @param {(options: object) => Promise<unknown>} start */
async function untilFirstReport(start) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(false), patienceMs);
  await start({ signal: stop.signal, onProgress: () => stop.abort(true) }).catch((error) => {
    if (error.code !== 'aborted') throw error;
  });
  clearTimeout(timer);
  return stop.signal.reason;
}

const calls = {
  solutionAt: () => solutionAt(problem, index),
  async listUpTo() {
    let number = 0;
    for await (const columns of solutions(problem)) if (number++ === index) return columns;
  },
  firstReportOfCount: () => untilFirstReport((options) => count(problem, options)),
  firstReportOfList: () => untilFirstReport((options) => solutions(problem, options).next()),
};

await count(4);
console.log(JSON.stringify(await timed(calls[call])));
