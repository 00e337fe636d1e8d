// The board in words, for screen readers and for a picture's title.
import { numberOn } from '../../draw/labels.ts';
import { hasQueen, type Scene } from '../../draw/scene.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { counted } from '../../formats/quantities.ts';
import { sameSquare, spokenSquare, withoutRepeats } from '../../formats/squares.ts';

const maxSpoken = 32;

/** A faint queen is only being tried, or has been taken back. */
function withoutTrials(scene: Scene): Scene {
  return { ...scene, queens: scene.queens?.filter(({ strength = 1 }) => strength === 1) };
}

export function describeBoard(scene: Scene): string {
  const { n, base, solution, fixed = [], queens = [], blocked = [], crosses = [] } = withoutTrials(scene);
  const board = `A board of ${grouped(n)} by ${grouped(n)} squares${base === 0 ? ', counted from 0' : ''}`;
  const closed = blocked.length + crosses.length;
  const blocks = closed ? `, ${grouped(closed)} of them blocked` : '';
  if (solution && n > maxSpoken) return `${board}${blocks}, with a queen in every row.`;
  const placed = Array.from(solution ?? [], (column, row): Square => [row, column]).filter(([, column]) => column >= 0);
  const listed = [...placed, ...fixed, ...queens.map(({ square }) => square)];
  const all = listed.length > 4 * maxSpoken ? listed : withoutRepeats(listed, n).sort((a, b) => a[0] - b[0]);
  const spoken = all.length > maxSpoken ? [] : all.map((square) => spokenSquare(square, base));
  const where = spoken.length > 0 ? `: ${spoken.join('; ')}` : '';
  return `${board}${blocks}, with ${counted(all.length, 'queen')}${where}.`;
}

export function describeSquare(scene: Scene, square: Square): string {
  const isHere = (other: Square): boolean => sameSquare(other, square);
  const queen = scene.fixed?.some(isHere) ? 'fixed queen' : hasQueen(withoutTrials(scene), square) && 'queen';
  const labels = scene.labels?.filter((label) => isHere(label.square)).map(({ text }) => text) ?? [];
  const attacked = scene.attacked?.[square[0] * scene.n + square[1]] && 'attacked';
  const block = scene.blocked?.some(isHere) ? 'blocked' : scene.crosses?.some(isHere) && 'blocked by you';
  const contents = [queen, block, attacked, scene.notes?.(square) ?? labels.join(', ')].filter(Boolean);
  const number = scene.numbering ? `, ${scene.numbering} ${numberOn(scene, square)}` : '';
  return `${spokenSquare(square, scene.base)}${number}: ${contents.join(', ') || 'empty'}`;
}
