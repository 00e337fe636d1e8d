// One count in a process of its own, so that optimising its code is in its time. Usage: N WORKERS
import { count, solve } from '../../../dist/n-queens.mjs';
import { timed } from '../lib/measure.mjs';

const [n, workers] = process.argv.slice(2).map(Number);
// Starts the workers, which the page suite times instead.
await Promise.all(Array.from({ length: workers }, () => solve(1)));
const { result, seconds } = await timed(() => count(n, { workers }));
console.log(JSON.stringify({ total: String(result), seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
