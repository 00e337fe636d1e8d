// Run as a process of its own, so that the peak memory is that of one solution.
import { check, solve } from '../../../dist/n-queens.mjs';
import { timed } from '../lib/measure.mjs';

const n = Number(process.argv[2]);
const { result, seconds } = await timed(() => solve(n, { seed: 1 }));
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(JSON.stringify({ seconds, megabytes, valid: (await check(n, result)).valid }));
