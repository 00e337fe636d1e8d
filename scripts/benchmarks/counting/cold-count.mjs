// One count in a process of its own, so that starting the workers and compiling are in its time. Usage: N WORKERS
import { count } from '../../../dist/n-queens.mjs';
import { timed } from '../lib/measure.mjs';

const [n, workers] = process.argv.slice(2).map(Number);
const { result, seconds } = await timed(() => count(n, { workers }));
console.log(JSON.stringify({ total: String(result), seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
