import { spawnSync } from 'node:child_process';
import { timed } from '../lib/measure.mjs';
import { boardWhere } from './data-sets.mjs';

const satisfiable = 10;
const unsatisfiable = 20;

/**
 * One variable for each open square, a clause for each row and column, and one for each pair that attack each other.
 * @param {import('./data-sets.mjs').BlockedBoard} problem
 */
function encode({ n, blocked }) {
  const closed = new Set(blocked.map(String));
  const open = boardWhere(n, (row, column) => !closed.has(`${row},${column}`)).blocked;
  /** @type {number[][]} */
  const lines = Array.from({ length: 6 * n }, () => []);
  for (const [index, [row, column]] of open.entries()) {
    for (const line of [row, n + column, 3 * n + column - row, 4 * n + column + row]) lines[line].push(index + 1);
  }
  const pairs = lines.flatMap((line) => line.flatMap((a, at) => line.slice(at + 1).map((b) => [-a, -b])));
  const clauses = [...lines.slice(0, 2 * n), ...pairs];
  return `p cnf ${open.length} ${clauses.length}\n${clauses.map((clause) => `${clause.join(' ')} 0\n`).join('')}`;
}

/**
 * Whether the board is solvable. The time leaves out the encoding.
 * @param {string} command
 * @param {import('./data-sets.mjs').BlockedBoard} problem
 */
export function cadical(command, problem) {
  const input = encode(problem);
  return timed(() => {
    const { status, error, stderr } = spawnSync(command, ['-q', '-n'], { input });
    if (status === satisfiable || status === unsatisfiable) return status === satisfiable;
    throw new Error(`${command} gave no answer: ${error?.message ?? stderr}`);
  });
}
