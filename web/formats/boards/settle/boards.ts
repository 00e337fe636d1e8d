// Places the numbers of a draft on its board.
import { pack, type Square } from '../../../engine/problem.ts';
import { isOnBoard } from '../../squares.ts';
import type { Base, Draft, ListDraft, SquaresDraft } from '../forms/draft.ts';
import { squareOf } from '../forms/square-runs.ts';
import { noSquares, type ReadBoard, type ReadOptions, unreadable } from '../reading.ts';
import { type BaseOf, basesOf } from './base.ts';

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

function squaresBoard(draft: SquaresDraft, baseOf: BaseOf, options: ReadOptions): ReadBoard {
  const { n, line, squares, notation } = draft;
  const hasPairs = squares.some(({ square }) => typeof square !== 'string');
  const base = hasPairs ? baseOf(draft) : 0;
  const [queens, blocked]: [Square[], Square[]] = [[], []];
  let offBoard: string | undefined;
  for (const { square: written, role, line } of squares) {
    const square = squareOf(written, n, base);
    // A program marks an empty row with -1.
    if (written[1] === -1 && options.expect === 'output') continue;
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
export function boardMaker(drafts: Draft[], options: ReadOptions): (draft: Draft) => ReadBoard {
  const baseOf = basesOf(drafts, options);
  const room = roomFor(drafts);
  return (draft) => {
    if ('entries' in draft) return listBoard(draft, baseOf(draft), options, room);
    return 'squares' in draft ? squaresBoard(draft, baseOf, options) : draft;
  };
}
