// The link name `board`: a compact form of a whole problem. docs/links.md gives the format.
import { NQueensError } from '../engine/errors.ts';
import { limits } from '../engine/limits.ts';
import type { Board, Square } from '../engine/problem.ts';

const version = '1';
const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const radix = alphabet.length / 2;

function writeNumber(number: number): string {
  if (number < radix) return alphabet.charAt(number);
  return alphabet.charAt(radix + (number % radix)) + writeNumber(Math.floor(number / radix));
}

function writeList(squares: readonly Square[], n: number): string {
  const positions = Float64Array.from(squares, ([row, column]) => row * n + column).sort();
  const gaps = Array.from(positions, (position, index) => position - (positions[index - 1] ?? -1) - 1);
  const distinct = gaps.filter((gap) => gap >= 0);
  return writeNumber(distinct.length) + distinct.map(writeNumber).join('');
}

export function writeBoardCode({ n, queens, blocked }: Board): string {
  return version + writeNumber(n) + writeList(queens, n) + writeList(blocked, n);
}

export function readBoardCode(code: string): Board {
  const refuse = (reason: string): never => {
    throw new NQueensError('invalid-input', `board ${reason}`);
  };
  const damaged = 'is damaged or cut short. It must be a code from a copied link, in full.';
  if (/^[2-9]/.test(code)) refuse('was written by a newer version of this page.');
  if (!code.startsWith(version)) refuse(damaged);

  let at = version.length;
  const readNumber = (): number => {
    let number = 0;
    for (let scale = 1; at < code.length && scale < Number.MAX_SAFE_INTEGER; scale *= radix) {
      const digit = alphabet.indexOf(code.charAt(at++));
      if (digit < 0) break;
      number += (digit % radix) * scale;
      if (digit < radix) return number;
    }
    return refuse(damaged);
  };
  const n = readNumber();
  if (n < 1 || n > limits.size) refuse(damaged);
  const readList = (): Square[] => {
    const squares: Square[] = [];
    for (let left = readNumber(), position = -1; left > 0; left--) {
      position += readNumber() + 1;
      if (position >= n * n) refuse(damaged);
      squares.push([Math.floor(position / n), position % n]);
    }
    return squares;
  };
  const board = { n, queens: readList(), blocked: readList() };
  return at === code.length ? board : refuse(damaged);
}
