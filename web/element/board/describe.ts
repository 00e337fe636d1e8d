// The board in words, for screen readers and for a picture's title.
import { hasQueen, type Scene } from '../../draw/scene.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { counted } from '../../formats/quantities.ts';
import { sameSquare, spokenSquare, withoutRepeats } from '../../formats/squares.ts';

const maxSpoken = 32;

export function describeBoard({ n, solution, fixed = [], queens = [], blocked = [], crosses = [] }: Scene): string {
  const board = `A board of ${grouped(n)} by ${grouped(n)} squares`;
  const closed = blocked.length + crosses.length;
  const blocks = closed ? `, ${grouped(closed)} of them blocked` : '';
  if (solution && n > maxSpoken) return `${board}${blocks}, with a queen in every row.`;
  const placed = Array.from(solution ?? [], (column, row): Square => [row, column]).filter(([, column]) => column >= 0);
  const listed = [...placed, ...fixed, ...queens.map(({ square }) => square)];
  const all = listed.length > 4 * maxSpoken ? listed : withoutRepeats(listed, n).sort((a, b) => a[0] - b[0]);
  const where = all.length > 0 && all.length <= maxSpoken ? `: ${all.map(spokenSquare).join('; ')}` : '';
  return `${board}${blocks}, with ${counted(all.length, 'queen')}${where}.`;
}

export function describeSquare(scene: Scene, square: Square): string {
  const isHere = (other: Square): boolean => sameSquare(other, square);
  const queen = scene.fixed?.some(isHere) ? 'fixed queen' : hasQueen(scene, square) && 'queen';
  const labels = scene.labels?.filter((label) => isHere(label.square)).map(({ text }) => text) ?? [];
  const attacked = scene.attacked?.[square[0] * scene.n + square[1]] && 'attacked';
  const block = scene.blocked?.some(isHere) ? 'blocked' : scene.crosses?.some(isHere) && 'blocked by you';
  const contents = [queen, block, attacked, ...labels].filter(Boolean);
  return `${spokenSquare(square)}: ${contents.join(', ') || 'empty'}`;
}
