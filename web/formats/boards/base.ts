// One text has one base: its numbers all count from 0, or all from 1. Boards wait as drafts until that is settled.
import { pack, type Square } from '../../engine/problem.ts';
import { isOnBoard, squareNamed } from '../squares.ts';
import { isPermutation, type Role, type WrittenSquare } from './pieces.ts';
import { AmbiguityError, expectsFinished, noSquares, type ReadBoard, type ReadOptions, unreadable } from './reading.ts';

type Base = 0 | 1;

export interface ListDraft {
  notation: 'list';
  n: number;
  line: number;
  entries: number[];
}

export interface Item {
  square: WrittenSquare;
  role: Role;
  line: number;
}

export interface SquaresDraft {
  notation: 'squares' | 'sentences';
  n: number;
  line: number;
  items: Item[];
  /** What its notation always counts from. */
  base: Base | undefined;
  /** What its notation counts from where the numbers do not tell. */
  usualBase: Base | undefined;
}

export type Draft = ListDraft | SquaresDraft | ReadBoard;

export function squareOf(square: WrittenSquare, n: number, base: number): Square {
  return typeof square === 'string' ? (squareNamed(square, n) ?? [-1, -1]) : [square[0] - base, square[1] - base];
}

/** The base that a draft shows by its own numbers. In a puzzle, a 0 may also be an empty row of a list from 1. */
function voteOf(draft: ListDraft | SquaresDraft, options: ReadOptions): Base | undefined {
  // A program's list may be short, or run off the board.
  const n = options.expect === 'output' ? (options.n ?? draft.n) : draft.n;
  if (draft.notation !== 'list') {
    const has = (number: number): boolean =>
      draft.items.some(({ square }) => typeof square !== 'string' && square.includes(number));
    return draft.base !== undefined ? undefined : has(0) ? 0 : has(n) ? 1 : undefined;
  }
  const { entries } = draft;
  if (!entries.includes(0)) return entries.includes(n) || entries.includes(draft.n) ? 1 : undefined;
  if (entries.includes(-1)) return 0;
  if (entries.includes(n)) return expectsFinished(options) ? undefined : 1;
  return expectsFinished(options) || isPermutation(entries, 0) ? 0 : undefined;
}

/** The base that most drafts of one notation show. */
function majority(drafts: Draft[], key: 'entries' | 'items', options: ReadOptions): Base | undefined {
  const votes = [0, 0] as [number, number];
  const firstLines = [0, 0] as [number, number];
  for (const draft of drafts) {
    const vote = key in draft ? voteOf(draft as ListDraft | SquaresDraft, options) : undefined;
    if (vote !== undefined && votes[vote]++ === 0) firstLines[vote] = draft.line;
  }
  if (votes[0] !== votes[1]) return votes[0] > votes[1] ? 0 : 1;
  if (votes[0] === 0) return undefined;
  const cause = `line ${firstLines[0]} seems to count from 0, but line ${firstLines[1]} from 1`;
  throw new AmbiguityError('base', Math.max(...firstLines), `the text has two bases: ${cause}`);
}

/** For a list in a text that gives no sign of its base. */
function assumedBase({ entries, line, n }: ListDraft, options: ReadOptions): Base {
  const zeros = entries.filter((entry) => entry === 0).length;
  // A list that is mostly zeros is plainly a puzzle with empty rows.
  const mayBeFaulty = options.expect === 'either' && zeros > 0 && 2 * zeros <= n;
  const marksEmptyRows = entries.includes(-1) && entries.some((entry) => entry > 0);
  if (!mayBeFaulty && !marksEmptyRows) return 1;
  if (options.expect === 'output') return 0;
  const zero = mayBeFaulty ? ', with 0 for an empty row' : '';
  throw new AmbiguityError('base', line, `the columns may be counted from 0 or from 1${zero}`);
}

/** A program's queen may be just off the board. Further out is some other number, such as a total or a mask of bits. */
function mayBeSlip(place: number, n: number, { expect }: ReadOptions): boolean {
  return expect === 'output' && place <= n + 1;
}

type Room = (length: number) => Int32Array;

/** Hands out parts of one array, which is several times quicker than an array for each of many small boards. */
function roomFor(drafts: readonly Draft[]): Room {
  const all = new Int32Array(drafts.reduce((sum, draft) => sum + ('entries' in draft ? 2 * draft.n : 0), 0));
  let used = 0;
  return (length) => {
    used += length;
    return all.subarray(used - length, used);
  };
}

const listReadings = [0, 1].map((base) => `a list of columns, counted from ${base}`);

function listBoard({ entries, line, n }: ListDraft, base: Base, options: ReadOptions, room: Room): ReadBoard {
  const width = options.expect === 'output' ? Math.max(n, options.n ?? 0) : n;
  const isPlaced = (entry: number): boolean => entry >= base && entry - base < width;
  const queens = room(2 * entries.reduce((sum, entry) => sum + Number(isPlaced(entry)), 0));
  const board: ReadBoard = {
    n,
    queens,
    blocked: noSquares,
    line,
    notation: 'list',
    reading: listReadings[base] ?? '',
    base,
  };
  for (let row = 0, length = 0; row < n; row++) {
    const entry = entries[row] as number;
    if (isPlaced(entry)) {
      queens[length++] = row;
      queens[length++] = entry - base;
    } else if (entry >= base) {
      if (!mayBeSlip(entry, width, options))
        throw unreadable(line, `row ${row + 1} has column ${entry} on a board of ${n}`);
      board.offBoard ??= `column ${entry}`;
    }
  }
  return board;
}

function squaresBoard(draft: SquaresDraft, textBase: Base | undefined, options: ReadOptions): ReadBoard {
  const { n, line, items, notation } = draft;
  const hasPairs = items.some(({ square }) => typeof square !== 'string');
  const base = hasPairs ? (options.base ?? draft.base ?? textBase ?? draft.usualBase) : 0;
  if (base === undefined) throw new AmbiguityError('base', line, 'rows and columns may be counted from 0 or from 1');
  const [queens, blocked]: [Square[], Square[]] = [[], []];
  let offBoard: string | undefined;
  for (const { square: written, role, line } of items) {
    const square = squareOf(written, n, base);
    if (isOnBoard(square, n)) (role === 'blocked' ? blocked : queens).push(square);
    else if (mayBeSlip(Math.max(...square), n, options))
      offBoard ??= typeof written === 'string' ? written : `(${written.join(', ')})`;
    else {
      const name = typeof written === 'string' ? written : `[${written}], counted from ${base},`;
      throw unreadable(line, `${name} is off a board of ${n}`);
    }
  }
  const reading = hasPairs ? `[row, column] pairs, counted from ${base}` : 'squares by name';
  return { ...pack({ n, queens, blocked }), line, notation, reading, base: hasPairs ? base : undefined, offBoard };
}

/** Gives the function that makes a board of each of the drafts. */
export function settleBase(drafts: Draft[], options: ReadOptions): (draft: Draft) => ReadBoard {
  // A program may print each board twice, as a list from 0 and as pairs from 1, so the two are judged apart.
  const ofLists = options.base ?? majority(drafts, 'entries', options);
  const ofPairs = options.base ?? majority(drafts, 'items', options);
  const room = roomFor(drafts);
  return (draft) => {
    if ('entries' in draft) return listBoard(draft, ofLists ?? ofPairs ?? assumedBase(draft, options), options, room);
    return 'items' in draft ? squaresBoard(draft, ofPairs ?? ofLists, options) : draft;
  };
}
