import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ownDist } from './builds.mjs';

const reportMemory = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/**
 * Gives a text to `n-queens NAME N -` in a process of its own. The result has that process's peak memory as `kilobytes`.
 * @param {'review' | 'replay'} name @param {number} n @param {string} input @param {string[]} [nodeOptions]
 */
export function runCommand(name, n, input, nodeOptions = []) {
  const args = [...nodeOptions, '--import', reportMemory, join(ownDist, 'cli.mjs'), name, String(n), '-', '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  return { ...JSON.parse(stdout), kilobytes: Number(stderr.trim().split('\n').at(-1)) };
}
