// What the Puzzle mode asks about a board. A `problem` holds the givens and the player's queens alike, except in `hint`.
import { type Conflict, conflictsAmong } from './check.ts';
import { NQueensError } from './errors.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';
import { run } from './pool/pool.ts';
import { type Board, type Cancellable, type Problem, pack, type Square, unpackSquares } from './problem.ts';
import { packForCompletion, requireSeed } from './solve.ts';
import type { LineKind, Proof, Refutation } from './tasks/puzzle.ts';

export type { LineKind, Refutation };

export const puzzleLimits = {
  attackedSquares: 1000,
  overlay: limits.listingSize,
  smallestNew: 4,
  largestNew: 64,
} as const;

/** What an overlay holds for a square that has no count. `possible` means at least one solution. */
export const uncounted = { unknown: -1, possible: -2 } as const;

export interface Overlay {
  /** For square `row * n + column`, the solutions through it, or one of `uncounted`. */
  counts: Int32Array;
  /** All solutions, once that is known. */
  total: number | undefined;
}

export interface OverlayOptions extends Cancellable {
  /** Roughly the longest to work. A board that needs more gets only `possible` and 0, and at worst some `unknown`. */
  seconds?: number;
  /** The overlay so far, about ten times a second. */
  onProgress?: (overlay: Overlay) => void;
}

/** Why a board has no solution. In a conflict, two queens attack each other, or one stands on a blocked square. */
export type Reason = { kind: 'conflict'; conflict: Conflict } | Proof;

export type Hint =
  /**
   * A move that leads to a solution, on a line with `choices` open squares. It is forced if that is 1, or if there are
   * `refutations` of the others.
   */
  | { kind: 'place'; square: Square; line: LineKind; choices: number; refutations?: Refutation[] }
  /** A dead end. Taking back `total` of the player's queens, this one first, leads out of it. */
  | { kind: 'take-back'; square: Square; total: number; reason: Reason | null }
  /** The player's queens are right, but a solution needs this square, which the player has crossed out. */
  | { kind: 'unblock'; square: Square; reason: Reason | null }
  | { kind: 'solved' }
  /** The puzzle has no solution, whatever the player does. */
  | { kind: 'unsolvable'; reason: Reason | null };

function requireSize(n: number, most: number, what: string): void {
  if (n > most) throw new NQueensError('limit', `${what} up to N = ${grouped(most)}, not ${grouped(n)}.`);
}

/** For square `row * n + column`, 1 if it is attacked and neither blocked nor taken. */
export async function attackedSquares(problem: Problem, options: Cancellable = {}): Promise<Uint8Array> {
  const packed = pack(problem);
  requireSize(packed.n, puzzleLimits.attackedSquares, 'Attacked squares are shown');
  return await run('attackedSquares', packed, options);
}

/** How many solutions pass through each square. */
export async function overlay(problem: Problem, options: OverlayOptions = {}): Promise<Overlay> {
  const { seconds = 3, signal, onProgress } = options;
  const packed = pack(problem);
  requireSize(packed.n, puzzleLimits.overlay, 'Solutions through each square are shown');
  const withTotal = (counts: Int32Array): Overlay => {
    const top = counts.subarray(0, packed.n);
    return { counts, total: top.every((count) => count >= 0) ? top.reduce((sum, count) => sum + count) : undefined };
  };
  const report = (counts: Int32Array): void => onProgress?.(withTotal(counts));
  return withTotal(await run('overlay', { problem: packed, seconds }, { signal, onProgress: report }));
}

/** A short proof that the board has no solution. Null says nothing either way: only `solve` can tell. */
export async function whyUnsolvable(problem: Problem, options: Cancellable = {}): Promise<Reason | null> {
  const packed = packForCompletion(problem);
  const [conflict] = await conflictsAmong(problem, options);
  if (conflict) return { kind: 'conflict', conflict };
  if (packed.n > limits.completionSize) return null;
  return await run('proof', packed, { signal: options.signal });
}

/** A link may list a square both as given and as the player's. */
function packOwn(own: readonly Square[], given: readonly Square[]): Int32Array {
  const seen = new Set(given.map(String));
  return new Int32Array(own.filter((square) => !seen.has(`${square}`) && seen.add(`${square}`)).flat());
}

/** Advice for a player who has added the queens `moves`, oldest first, and perhaps some `crosses`, to a puzzle. */
export async function hint(
  puzzle: Board,
  moves: readonly Square[],
  { crosses = [], ...options }: { crosses?: readonly Square[] } & Cancellable = {},
): Promise<Hint> {
  const played = { ...puzzle, queens: [...puzzle.queens, ...moves] };
  const crossed = { ...played, blocked: [...puzzle.blocked, ...crosses] };
  requireSize(packForCompletion(played).n, limits.completionSize, 'Hints are given');
  const own = { moves: packOwn(moves, puzzle.queens), crosses: packOwn(crosses, puzzle.blocked) };
  const input = { puzzle: pack(puzzle), ...own };
  const { kind, square, total, line, choices, refutations } = await run('hint', input, options);
  if (kind === 'place') return { kind, square, line, choices, ...(refutations.length > 0 && { refutations }) };
  // The reason against a queen leaves the crosses out, since they may be wrong too.
  if (kind === 'take-back') return { kind, square, total, reason: await whyUnsolvable(played, options) };
  if (kind === 'unblock') return { kind, square, reason: await whyUnsolvable(crossed, options) };
  if (kind === 'unsolvable') return { kind, reason: await whyUnsolvable(puzzle, options) };
  if (kind === 'solved') return { kind };
  throw new NQueensError('undecided', 'No way to finish was found, and the board is too large to rule one out.');
}

/** A few queens with exactly one completion. The same size and seed give the same puzzle everywhere. */
export async function newPuzzle(n: number, { seed, signal }: { seed: number } & Cancellable): Promise<Board> {
  const { smallestNew, largestNew } = puzzleLimits;
  if (pack(n).n < smallestNew || n > largestNew) {
    throw new NQueensError('limit', `New puzzles are made for N = ${smallestNew} to ${largestNew}, not ${grouped(n)}.`);
  }
  return { n, queens: unpackSquares(await run('newPuzzle', { n, seed: requireSeed(seed) }, { signal })), blocked: [] };
}
