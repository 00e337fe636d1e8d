// One count in a process of its own, so that optimising its code is in its time. Usage: DIST N WORKERS
import { pathToFileURL } from 'node:url';
import { timed } from '../lib/measure.mjs';

const dist = process.argv[2];
const [n, workers] = process.argv.slice(3).map(Number);
const start = await timed(async () => {
  const api = await import(pathToFileURL(`${dist}/n-queens.mjs`).href);
  await api.solve(1);
  return api;
});
const { result, seconds } = await timed(() => start.result.count(n, { workers }));
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ total: String(result), seconds, startSeconds: start.seconds, megabytes }));
