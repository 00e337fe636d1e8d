// Paints a scene, layer by layer.
import type { Square } from '../engine/problem.ts';
import { paintAxes } from './axes.ts';
import { paintLabels, paintNumbering, pickedOutLine } from './labels.ts';
import { Painter, smallestQueen, smallestSquare } from './painter.ts';
import { paintLandmarks, paintQueens } from './queens.ts';
import type { Mark, Palette, Scene } from './scene.ts';
import { discShape } from './shapes.ts';
import type { Ink, Surface } from './surface.ts';
import { wholeBoard } from './viewport.ts';

/** Clockwise from the top left corner, for the given part of the way round. */
function squareOutline(x: number, y: number, side: number, part: number): number[] {
  const [top = 0, right = 0, bottom = 0, left = 0] = [0, 1, 2, 3].map((edge) => side * Math.min(1, 4 * part - edge));
  const corners = [x, y, x + top, y, x + side, y + right, x + side - bottom, y + side, x, y + side - left];
  return corners.slice(0, 2 + 2 * Math.ceil(4 * part));
}

function paintChequer(painter: Painter): void {
  const { offset, side, cell } = painter.layout;
  const tone = painter.scene.quiet || painter.scene.numbering ? 'quiet-dark' : 'dark-square';
  const dark = painter.ink(tone, Math.min(1, cell / (3 * smallestSquare)));
  painter.surface.rectangle(offset, offset, side, side, painter.ink('light-square'));
  for (const square of painter.squaresInView()) if ((square[0] + square[1]) % 2 === 1) painter.fill(square, dark);
}

/** Each square gets one tint at most, since two would mix into mud. Gives the attacked squares, by their index. */
function paintTints(painter: Painter): Map<number, Square> {
  const { fills, attacked } = painter.scene;
  const inShade = attacked ? [...painter.squaresInView()].filter((square) => attacked[painter.indexOf(square)]) : [];
  const wanted = [
    ...inShade.map((square): Mark => ({ square, tone: 'attacked' })),
    ...painter.marks(fills),
    ...pickedOutLine(painter),
  ];
  const tints = new Map(wanted.map((mark) => [painter.indexOf(mark.square), mark]));
  for (const { square, tone = 'current', strength = 0.35 } of tints.values()) {
    if (tone === 'attacked') painter.fill(square, painter.ink('shade', 0.6));
    else if (tone !== 'tried') painter.fill(square, painter.ink('ground', 0.8));
    painter.fill(square, painter.ink(tone, strength), 1);
  }
  return new Map(
    wanted.flatMap(({ square, tone }) => (tone === 'attacked' ? [[painter.indexOf(square), square]] : [])),
  );
}

/** A tint is never the only sign of an attack. A square's label or queen takes the place of its dot. */
function paintDots(painter: Painter, attacked: Iterable<Square>): void {
  const { scene, layout } = painter;
  if (layout.cell < smallestQueen) return;
  const marks = [...painter.marks(scene.labels), ...painter.marks(scene.queens)];
  const taken = new Set(marks.map(({ square }) => painter.indexOf(square)));
  for (const square of attacked) {
    if (taken.has(painter.indexOf(square))) continue;
    const corner = painter.point(square, 0.43, scene.numbering ? 0.78 : 0.43);
    painter.surface.shape(discShape, ...corner, 0.14 * layout.cell, painter.ink('attack'));
  }
}

function paintBlock(painter: Painter, square: Square, shade: Ink): void {
  const { cell } = painter.layout;
  painter.fill(square, cell < smallestQueen ? painter.ink('ink', 0.4) : shade, 1);
  if (cell < smallestQueen) return;
  const pen = { ...painter.ink('ink', 0.75), width: Math.max(1, cell / 18) };
  painter.surface.polyline([...painter.point(square, 0.33, 0.33), ...painter.point(square, 0.67, 0.67)], pen);
  painter.surface.polyline([...painter.point(square, 0.67, 0.33), ...painter.point(square, 0.33, 0.67)], pen);
}

function paintSelection(painter: Painter, [from, to]: readonly [Square, Square]): void {
  const corner = painter.point([Math.min(from[0], to[0]), Math.min(from[1], to[1])]);
  const length = (axis: 0 | 1): number => (Math.abs(from[axis] - to[axis]) + 1) * painter.layout.cell;
  painter.surface.rectangle(...corner, length(1), length(0), painter.ink('ink', 0.25));
}

function paintContents(painter: Painter): void {
  const { surface, scene, penWidth: width } = painter;
  const { cell } = painter.layout;
  paintChequer(painter);
  const attacked = paintTints(painter);
  paintDots(painter, attacked.values());
  for (const square of painter.squares(scene.blocked)) paintBlock(painter, square, painter.ink('ink', 0.25));
  for (const square of painter.squares(scene.crosses)) paintBlock(painter, square, painter.ink('shade', 0.8));
  for (const { from, to, tone = 'attack', dashed } of scene.lines ?? []) {
    const points = [...painter.point(from, 0.5, 0.5), ...painter.point(to, 0.5, 0.5)];
    surface.polyline(points, { ...painter.ink(tone, 0.9), width, dashed: dashed && cell >= smallestSquare });
  }
  paintQueens(painter);
  if (scene.selection) paintSelection(painter, scene.selection);
  for (const { square, tone = 'accent', strength, dashed } of painter.marks(scene.frames)) {
    const [x, y] = painter.point(square, 0.5, 0.5);
    // From afar, a frame has to show around a landmark.
    const reach = cell < smallestSquare ? 11 : Math.max(4, (cell - width) / 2);
    const outline = squareOutline(x - reach, y - reach, 2 * reach, 1);
    surface.polyline(outline, { ...painter.ink(tone, strength), width, dashed });
  }
  paintNumbering(painter);
  paintLabels(painter, attacked);
}

export function paintBoard(
  surface: Surface,
  scene: Scene,
  palette: Palette,
  size: number,
  viewport = wholeBoard(scene.n),
): void {
  const painter = new Painter(surface, scene, palette, size, viewport);
  const { offset, side } = painter.layout;
  surface.clipped(offset, offset, side, () => paintContents(painter));
  surface.polyline(squareOutline(offset + 0.5, offset + 0.5, side - 1, 1), { ...painter.ink('ink', 0.22), width: 1 });
  if (scene.coordinates) paintAxes(painter);
  if (scene.progress !== undefined) {
    const inset = scene.coordinates ? 0 : 2.5;
    const points = squareOutline(offset + inset, offset + inset, side - 2 * inset, Math.max(0.001, scene.progress));
    surface.polyline(points, { ...painter.ink('accent'), width: 5 });
  }
  // These go over the board's edge, which would hide one in a corner.
  paintLandmarks(painter);
}
