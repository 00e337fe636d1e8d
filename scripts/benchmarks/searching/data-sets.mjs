// Readers for two public sets of hard boards. Each gives a list of { name, problem, solvable }.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ n: number, blocked: [number, number][] }} BlockedBoard */
/** @typedef {{ name: string, problem: BlockedBoard, solvable: boolean }} Instance */

/** @param {string} path */
function linesOf(path) {
  return readFileSync(path, 'utf8').trim().split(/\s*\n/);
}

/**
 * @param {number} n
 * @param {(row: number, column: number) => boolean} isBlocked
 * @returns {BlockedBoard}
 */
export function boardWhere(n, isBlocked) {
  /** @type {[number, number][]} */
  const squares = Array.from({ length: n * n }, (_, square) => [Math.floor(square / n), square % n]);
  return { n, blocked: squares.filter((square) => isBlocked(...square)) };
}

/**
 * CSPLib problem 080: a folder with answers.tsv (file, n, solvable), and those files, loose or in instances.tar.gz.
 * @param {string} folder
 * @returns {Instance[]}
 */
export function blockedQueens(folder) {
  return linesOf(join(folder, 'answers.tsv'))
    .slice(1)
    .map((line) => {
      const [name = '', n, solvable] = line.split('\t');
      const text = existsSync(join(folder, name))
        ? readFileSync(join(folder, name))
        : execFileSync('tar', ['-xzOf', join(folder, 'instances.tar.gz'), name]);
      const blocked = [...`${text}`.matchAll(/\[(\d+),(\d+)\]/g)].map(([, row, column]) => [row - 1, column - 1]);
      return { name, problem: { n: Number(n), blocked }, solvable: solvable === '1' };
    });
}

/**
 * CSPLib problem 079: a line of JSON for each board, with n, id, sums, differences and solvable.
 * @param {string} path
 * @returns {Instance[]}
 */
export function excludedDiagonals(path) {
  return linesOf(path).map((line) => {
    const { n, id, sums, differences, solvable } = JSON.parse(line);
    const problem = boardWhere(n, (row, column) => sums.includes(row + column) || differences.includes(row - column));
    return { name: `N = ${n}, number ${id}`, problem, solvable };
  });
}
