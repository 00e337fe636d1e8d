// Boards that are given without any square: by a number alone, or as an empty list.
import type { Block, Context } from '../blocks/block.ts';
import type { Data } from '../blocks/items.ts';
import { type Figure, noSquares, type ReadBoard, requireSize } from '../reading.ts';
import type { Draft } from './draft.ts';

export function emptyBoard({ value, line }: Pick<Figure, 'value' | 'line'>): ReadBoard {
  const n = requireSize(line, value);
  return { n, queens: noSquares, blocked: noSquares, line, notation: 'size', reading: 'the size of an empty board' };
}

/** In a text without other boards, a lone number is a size. What `solve 1` prints is a list, and so are two numbers. */
export function readLoneNumbers({ numbers, options }: Context): Draft | undefined {
  const [first] = numbers;
  if (!first) return undefined;
  const { line, value } = first;
  const list: Draft = { notation: 'list', n: numbers.length, line, entries: numbers.map((number) => number.value) };
  // A program's number is its total.
  if (options.expect === 'output') return options.n === 1 && list.n === 1 && value <= 1 ? list : undefined;
  return list.n > 1 || value === 1 || options.n === 1 || value === options.base ? list : emptyBoard(first);
}

/** A program that keeps one list and empties it prints `[]` for each solution. */
export function readEmptyLists({ items }: Block<Extract<Data, { kind: 'empty' }>>, { options }: Context): ReadBoard[] {
  if (options.expect !== 'output') return [];
  return items.map(({ piece: { line, nested } }) => ({
    ...emptyBoard({ value: options.n ?? 1, line }),
    notation: nested ? 'list' : 'size',
    reading: 'an empty list',
  }));
}
