// A position, and what is known about it, as marks on the board.
import type { Mark, Scene, Tone } from '../../draw/scene.ts';
import type { Square } from '../../engine/problem.ts';
import { type Overlay, type Reason, type Refutation, uncounted } from '../../engine/puzzle.ts';
import { sameSquare } from '../../formats/squares.ts';
import type { Advice } from './advice.ts';
import type { Analysis } from './analysis.ts';
import { asPlayed, type Position } from './position.ts';

export interface Findings {
  analysis?: Analysis;
  overlay?: Overlay;
  advice?: Advice;
  /** Only one that the player is being told. */
  reason?: Reason | null;
  /** Whether attacked squares get their dots. */
  dots: boolean;
}

const maxMarkedLines = 64;
/** On a larger board, the player's queens need marking to be found among those of a completion. */
const largestUncrowded = 16;

/** The board alone, as it goes into a picture. */
export function plainScene(position: Position): Scene {
  const { n, queens: fixed, blocked, crosses, columns: solution } = position;
  const own = asPlayed(position).queens.slice(fixed.length);
  const filledIn = new Set(position.moves.filter((_, index) => position.authors[index] === 'completion'));
  const inCrowd = n > largestUncrowded && (filledIn.size > 0 || solution !== undefined);
  const queens = own.map((square) => ({
    square,
    filledIn: filledIn.has(square),
    diamond: inCrowd && !filledIn.has(square),
  }));
  return { n, fixed, blocked, crosses, solution, queens };
}

type Writing = Pick<Scene, 'fills' | 'labels'>;

function overlayMarks(position: Position, { counts }: Overlay, attacked?: Uint8Array, suggested?: Square): Writing {
  const { n, queens, blocked } = asPlayed(position);
  const closed = new Set([...queens, ...blocked].map(([row, column]) => row * n + column));
  const open = Array.from(counts, (count, at) => ({ at, count, square: [Math.floor(at / n), at % n] as const })).filter(
    ({ at, count }) => !closed.has(at) && !attacked?.[at] && count !== uncounted.unknown,
  );
  const most = Math.max(...open.map(({ count }) => count));
  return {
    fills: open
      .filter(({ count }) => count !== 0)
      .map(({ square, count }) => ({ square, strength: count < 0 ? 0.2 : 0.1 + (0.3 * count) / most })),
    labels: open.map(({ square, count }) => ({
      square,
      text: count < 0 ? '1+' : String(count),
      tone: count ? 'ink' : 'muted',
      corner: sameSquare(square, suggested),
    })),
  };
}

/** Writes on each square the row or column that a queen there would empty, or in how many moves she would get stuck. */
function refutationMarks(refutations: readonly Refutation[]): Writing {
  return {
    fills: refutations.map(({ square }) => ({ square, tone: 'danger', strength: 0.3 })),
    labels: refutations.map(({ square, line, index, forcedMoves }) => ({
      square,
      text: forcedMoves > 0 ? `in ${forcedMoves}` : `${line.slice(0, 3)} ${index + 1}`,
    })),
  };
}

function refutationsIn({ advice, reason }: Findings): readonly Refutation[] | undefined {
  if (advice?.kind === 'place') return advice.refutations;
  return reason?.kind === 'trap' ? reason.refutations : undefined;
}

/** Strikes through the rows or columns that a reason speaks of. */
function starvedLines(n: number, reason: Findings['reason']): NonNullable<Scene['lines']> {
  if (!reason || reason.kind === 'conflict' || reason.kind === 'trap') return [];
  const end = (index: number, along: number): Square => (reason.line === 'row' ? [index, along] : [along, index]);
  const marked = reason.lines.slice(0, maxMarkedLines);
  return marked.map((index) => ({ from: end(index, -0.4), to: end(index, n - 0.6), tone: 'danger', dashed: true }));
}

export function puzzleScene(position: Position, findings: Findings): Scene {
  const { analysis, overlay, advice, reason, dots } = findings;
  const { n } = position;
  const plain = plainScene(position);
  const { conflicts = [], attacked, solution } = analysis?.position.n === n ? analysis : {};
  const atFault = new Map(conflicts.flatMap(({ squares }) => squares.map((square) => [String(square), square])));
  const queensIn = (toneOf: (square: Square) => Tone): Mark[] =>
    (plain.queens ?? []).map((queen) => ({ ...queen, tone: toneOf(queen.square) }));
  if (solution) return { ...plain, queens: queensIn(() => 'good'), progress: 1 };
  const suggested = advice?.kind === 'place' ? advice.square : undefined;
  const refutations = refutationsIn(findings);
  const counts = overlay?.counts.length === n * n && overlayMarks(position, overlay, attacked, suggested);
  return {
    ...plain,
    quiet: Boolean(overlay || (dots && attacked?.includes(1))),
    ...(refutations ? refutationMarks(refutations) : counts),
    // A reason against a queen may be written on a square that the player has crossed out.
    crosses: plain.crosses?.filter((cross) => !refutations?.some(({ square }) => sameSquare(square, cross))),
    attacked: dots ? attacked : undefined,
    queens: [
      ...queensIn((square) => (atFault.has(String(square)) ? 'danger' : 'queen')),
      ...(suggested ? [{ square: suggested, tone: 'accent' as const, strength: 0.5 }] : []),
    ],
    lines: [
      ...conflicts.flatMap(({ squares: [from, to] }) => (from && to ? [{ from, to, tone: 'danger' as const }] : [])),
      ...starvedLines(n, reason),
    ],
    frames: [
      ...[...atFault.values()].map((square): Mark => ({ square, tone: 'danger' })),
      ...(advice && 'square' in advice ? [{ square: advice.square, dashed: true }] : []),
    ],
  };
}
