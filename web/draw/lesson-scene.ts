// What the board shows at one step of a lesson.
import type { Moment } from '../engine/lessons/lesson.ts';
import type { Method } from '../engine/lessons/methods.ts';
import { countersOf, flagsOf, halvingOf, hasBit, masksOf, range, repairOf } from '../engine/lessons/structures.ts';
import type { Square } from '../engine/problem.ts';
import { hasQueen, type Scene, type Tone } from './scene.ts';

type Layer = 'fills' | 'lines' | 'queens' | 'labels' | 'frames';

class Sketch {
  readonly moment: Moment;
  /** Where the step happened. */
  readonly square: Square | undefined;
  readonly squares: Square[];
  readonly scene: Scene & { [Name in Layer]: NonNullable<Scene[Name]>[number][] };

  constructor(moment: Moment) {
    const { n, queens, blocked, frame } = moment;
    this.moment = moment;
    this.square = frame.row === undefined || frame.column === undefined ? undefined : [frame.row, frame.column];
    this.squares = range(n).flatMap((row) => range(n).map((column): Square => [row, column]));
    const layers = { fills: [], lines: [], queens: [], labels: [], frames: [] };
    this.scene = { n, fixed: queens, blocked, solution: frame.columns, ...layers };
  }

  fill(square: Square, tone: Tone, strength: number): void {
    this.scene.fills.push({ square, tone, strength });
  }

  /** In the middle of an empty square, and in the corner of a queen's. */
  number(square: Square, value: number, tone: Tone = 'ink', strength = 0.85): void {
    if (this.moment.blocked.some(([row, column]) => row === square[0] && column === square[1])) return;
    this.scene.labels.push({ square, text: `${value}`, tone, strength, corner: hasQueen(this.scene, square) });
  }
}

function sketchStep(sketch: Sketch): void {
  const { scene, square, moment } = sketch;
  const { event, rejection, row, otherRow, columns } = moment.frame;
  for (const each of sketch.squares) {
    if (each[0] === row || each[0] === otherRow) sketch.fill(each, event === 'dead-end' ? 'danger' : 'accent', 0.13);
    if (event === 'solution' && columns[each[0]] === each[1]) sketch.fill(each, 'good', 0.45);
  }
  if (!square || event === 'solution') return;
  const tone = event !== 'try' ? 'accent' : rejection ? 'danger' : 'good';
  scene.frames.push({ square, tone, dashed: event === 'remove' });
  if (event === 'try') sketch.fill(square, tone, 0.3);
  if (rejection?.queen) {
    sketch.fill(rejection.queen, 'danger', 0.3);
    scene.lines.push({ from: rejection.queen, to: square, tone: 'danger' });
  }
  if (!hasQueen(scene, square) && moment.method !== 'attack-matrix' && rejection?.reason !== 'blocked') {
    scene.queens.push({ square, tone: rejection ? 'danger' : 'queen', strength: event === 'try' ? 0.5 : 0.2 });
  }
}

function sketchFlags(sketch: Sketch): void {
  const arrays = flagsOf(sketch.moment);
  const { square: here, moment } = sketch;
  const firstEmptyRow = moment.frame.columns.indexOf(-1);
  for (const square of sketch.squares) {
    const isAhead = firstEmptyRow >= 0 && square[0] >= firstEmptyRow;
    if (isAhead && arrays.some((array) => array.isSet(array.indexOf(square)))) sketch.fill(square, 'attack', 0.2);
    const diagonal = here && arrays.slice(1).find((array) => array.indexOf(square) === array.indexOf(here));
    if (diagonal && square[0] !== here[0]) sketch.number(square, diagonal.indexOf(square));
  }
}

const sketchers: Record<Method, (sketch: Sketch) => void> = {
  backtracking(sketch): void {
    // The squares of each row that its loop has already dealt with.
    const { columns, row, column } = sketch.moment.frame;
    for (const square of sketch.squares) {
      const reached = (square[0] === row ? column : columns[square[0]]) ?? 0;
      if (square[1] < reached) sketch.scene.labels.push({ square, text: '•', strength: 0.4 });
    }
  },

  permutations(sketch): void {
    const { event, columns, otherRow } = sketch.moment.frame;
    if (event === 'start') return;
    for (const square of sketch.squares) {
      const isOne = columns[square[0]] === square[1];
      sketch.number(square, Number(isOne), 'ink', isOne ? 0.85 : 0.25);
      if (isOne && square[0] === otherRow) sketch.scene.frames.push({ square });
    }
  },

  'attack-matrix'(sketch): void {
    const { scene, square: here, moment } = sketch;
    const { event, columns } = moment.frame;
    if (event === 'solution' && here) {
      scene.solution = columns.slice(0, -1);
      scene.frames.push({ square: here, tone: 'good' });
    }
    for (const { square, count, changed } of countersOf(moment)) {
      if (count > 0) sketch.fill(square, 'attack', Math.min(0.5, 0.08 + 0.12 * count));
      if (!hasQueen(scene, square)) sketch.number(square, count, 'ink', count > 0 ? 0.9 : 0.5);
      if (!changed) continue;
      scene.labels.push({ square, text: event === 'place' ? '+1' : '−1', corner: true });
      if (event === 'remove' && count > 0) scene.frames.push({ square, tone: 'attack' });
    }
  },

  diagonals: sketchFlags,

  mirror(sketch): void {
    sketchFlags(sketch);
    const { n } = sketch.moment;
    if (!halvingOf(sketch.moment).symmetric) return;
    for (const column of range(Math.floor(n / 2), Math.ceil(n / 2))) sketch.fill([0, column], 'muted', 0.55);
  },

  bitmask(sketch): void {
    const { row } = sketch.moment.frame;
    if (row === undefined) return;
    const { free, columns, falling, rising } = masksOf(sketch.moment);
    for (const column of range(sketch.moment.n)) {
      if (hasBit(free, column)) sketch.fill([row, column], 'good', 0.4);
      else if (hasBit(columns | falling | rising, column)) sketch.fill([row, column], 'attack', 0.35);
    }
  },

  'min-conflicts'(sketch): void {
    const { square: here, moment, scene } = sketch;
    const { event, fromColumn, columns } = moment.frame;
    if (['start', 'restart', 'solution', 'done'].includes(event)) return;
    const { conflicts } = repairOf(moment);
    for (const square of sketch.squares) {
      const count = conflicts[square[0]]?.[square[1]] ?? 0;
      const isQueen = columns[square[0]] === square[1];
      if (isQueen && count > 0) sketch.fill(square, 'danger', 0.35);
      sketch.number(square, count, 'ink', isQueen || square[0] === here?.[0] ? 1 : 0.35);
    }
    if (here && fromColumn !== undefined) {
      scene.lines.push({ from: [here[0], fromColumn], to: here, tone: 'accent', dashed: true });
    }
  },
};

export function sceneOf(moment: Moment): Scene {
  const sketch = new Sketch(moment);
  sketchStep(sketch);
  sketchers[moment.method](sketch);
  return sketch.scene;
}
