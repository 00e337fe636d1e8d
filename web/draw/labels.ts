// Text on squares: a scene's own labels, and the numbers that `numbering` asks for.
import type { Square } from '../engine/problem.ts';
import { type Painter, smallestText } from './painter.ts';
import { type Diagonal, hasQueen, type Line, type Mark, type Numbering, type Scene } from './scene.ts';
import { discShape } from './shapes.ts';

/** The family of diagonals along which each number stays the same. */
const families: Record<Numbering, Diagonal> = { difference: 'falling', sum: 'rising' };

/** The difference or the sum of the numbers that the axes give the square, if the scene shows either. */
export function numberOn({ numbering, base = 1 }: Scene, square: Square): string | undefined {
  if (!numbering) return undefined;
  const [row, column] = [square[0] + base, square[1] + base];
  return String(numbering === 'sum' ? column + row : column - row).replace('-', '−');
}

/** Fills for the squares that have the same number as the scene's `pickedOut`. */
export function pickedOutLine(painter: Painter): Mark[] {
  const { scene } = painter;
  if (!scene.numbering || !scene.pickedOut) return [];
  const [picked, tone] = [numberOn(scene, scene.pickedOut), families[scene.numbering]];
  const line = [...painter.squaresInView()].filter((square) => numberOn(scene, square) === picked);
  return line.map((square) => ({ square, tone, strength: 0.3 }));
}

function centredSize(cell: number, text: string): number {
  return cell * Math.min(0.4, 1.35 / text.length);
}

export function paintNumbering(painter: Painter): void {
  const { scene, surface } = painter;
  const { cell } = painter.layout;
  if (!scene.numbering || centredSize(cell, '0') < smallestText) return;
  const labelled = painter.marks(scene.labels).flatMap(({ square, corner }) => (corner ? [] : [square]));
  const marked = [...labelled, ...painter.squares(scene.blocked), ...painter.squares(scene.crosses)];
  const taken = new Set(marked.map((square) => painter.indexOf(square)));
  const nearby = { ...scene, fixed: painter.squares(scene.fixed), queens: painter.marks(scene.queens) };
  const ink = painter.ink(families[scene.numbering]);
  for (const square of painter.squaresInView()) {
    const text = numberOn(scene, square) as string;
    const holdsQueen = hasQueen(nearby, square);
    const inCorner = holdsQueen || taken.has(painter.indexOf(square));
    const size = Math.min(centredSize(cell, text), inCorner ? cell / 4.2 : cell);
    if (size < smallestText) continue;
    const [x, y] = painter.point(square);
    const [width, height] = [(0.6 * text.length + 0.3) * size, 1.2 * size];
    if (holdsQueen) surface.rectangle(x + 1, y + 1, width, height, painter.ink('surface', 0.9));
    if (inCorner) surface.text(text, x + 1 + width / 2, y + 1 + height / 2, size, ink);
    else surface.text(text, x + cell / 2, y + cell / 2, size, ink);
  }
}

function liesOn({ from, to }: Line, [row, column]: Square): boolean {
  const [up, left, down, right] = [row - from[0], column - from[1], to[0] - row, to[1] - column];
  return up * right === left * down && up * down + left * right >= 0;
}

/** `attacked` has the index of each attacked square. */
export function paintLabels(painter: Painter, attacked: ReadonlyMap<number, Square>): void {
  const { surface } = painter;
  const { cell } = painter.layout;
  for (const label of painter.marks(painter.scene.labels)) {
    const { square, text, corner, slant } = label;
    // The colour of an attack has too little contrast to be faded.
    const marksAttack = !label.tone && !corner && attacked.has(painter.indexOf(square));
    const { tone = 'ink', strength } = marksAttack ? { tone: 'attack' as const } : label;
    const size = corner ? cell / 4.2 : centredSize(cell, text);
    const [x, y] = corner ? painter.point(square, 0.82, 0.16) : painter.point(square, 0.5, 0.5);
    if (slant && !corner) {
      // The stroke leaves a gap for the text.
      const at = (part: number): number[] => painter.point(square, slant === 'falling' ? part : 1 - part, part);
      const pen = { ...painter.ink(tone, 0.7), width: painter.penWidth / 2 };
      surface.polyline([...at(0), ...at(0.22)], pen);
      surface.polyline([...at(0.78), ...at(1)], pen);
    }
    if (size < smallestText) continue;
    // Two digits would run into the queen's crown.
    if (corner && text.length > 1) {
      surface.rectangle(x - 0.7 * size, y - 0.55 * size, 1.4 * size, 1.1 * size, painter.ink('surface'));
    } else if (!corner && /[^•●]/.test(text) && painter.scene.lines?.some((line) => liesOn(line, square))) {
      // A line may run through a dot, but would hide a number.
      const across = (text.length > 1 ? 0.8 : 0.62) * cell;
      surface.shape(discShape, x - across / 2, y - across / 2, across, painter.ink('surface'));
    }
    surface.text(text, x, y, size, painter.ink(tone, strength));
  }
}
