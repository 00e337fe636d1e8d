// What the board shows at one step of a lesson.
import { hasQueen, type Scene, type Tone } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { hasBit, range } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { sameSquare } from '../../formats/squares.ts';
import type { Base } from './module.ts';

type Layer = 'fills' | 'lines' | 'queens' | 'labels' | 'frames';
type Label = NonNullable<Scene['labels']>[number];

export class Sketch {
  /** Where the step happened. */
  readonly here: Square | undefined;
  readonly squares: Square[];
  readonly scene: Scene & { [Name in Layer]: NonNullable<Scene[Name]>[number][] };
  readonly #moment: Moment;
  readonly #blocked: Set<number>;

  /** Starts with the queens, and a tint on the rows that the step concerns. */
  constructor(moment: Moment, base: Base, numbering?: Scene['numbering']) {
    const { n, queens: fixed, blocked, frame } = moment;
    this.#moment = moment;
    this.#blocked = new Set(blocked.map(([row, column]) => row * n + column));
    this.here = frame.row === undefined || frame.column === undefined ? undefined : [frame.row, frame.column];
    this.squares = range(n).flatMap((row) => range(n).map((column): Square => [row, column]));
    const layers = { fills: [], lines: [], queens: [], labels: [], frames: [] };
    this.scene = { n, base, numbering, quiet: true, fixed, blocked, solution: frame.columns, ...layers };
    for (const row of [frame.row, frame.otherRow]) this.fillRow(row, 'current', 0.12);
  }

  fill(square: Square, tone: Tone, strength: number): void {
    this.scene.fills.push({ square, tone, strength });
  }

  fillRow(row: number | undefined, tone: Tone, strength: number): void {
    if (row === undefined) return;
    for (const column of range(this.scene.n)) this.fill([row, column], tone, strength);
    // A tint alone would not tell a dead end from the current row in black and white.
    if (tone === 'danger')
      this.scene.lines.push({ from: [row, -0.4], to: [row, this.scene.n - 0.6], tone, dashed: true });
  }

  /** Writes in the middle of an empty square, in the corner of a queen's, and not at all on a blocked one. */
  write(square: Square, text: string | number, style: Partial<Label> = {}): void {
    if (this.#blocked.has(square[0] * this.scene.n + square[1])) return;
    this.scene.labels.push({ square, text: `${text}`, corner: hasQueen(this.scene, square), ...style });
  }

  /** Marks the current square or the solution, over whatever the method drew and can `describe`. */
  finish(describe?: (square: Square) => string | undefined): Scene {
    const { scene, here } = this;
    const { event, rejection, columns } = this.#moment.frame;
    scene.notes = (square) =>
      [this.#eventOn(square), describe?.(square), this.#attackersOf(square)].filter(Boolean).join(', ');
    if (event === 'solution') {
      for (const square of columns.entries()) {
        this.fill(square, 'good', 0.35);
        scene.frames.push({ square, tone: 'good' });
      }
      return scene;
    }
    if (!here) return scene;
    const tone = rejection ? 'danger' : 'current';
    scene.frames.push({ square: here, tone, dashed: event === 'remove' });
    if (event === 'try' || event === 'place') this.fill(here, tone, 0.3);
    if (rejection?.queen) {
      this.fill(rejection.queen, 'danger', 0.3);
      scene.lines.push({ from: rejection.queen, to: here, tone: 'danger' });
    }
    const isWrittenOn = scene.labels.some(({ square }) => sameSquare(square, here));
    if (!hasQueen(scene, here) && !isWrittenOn && rejection?.reason !== 'blocked') {
      scene.queens.push({ square: here, tone: rejection ? 'danger' : 'queen', strength: event === 'try' ? 0.5 : 0.2 });
    }
    return scene;
  }

  #eventOn(square: Square): string | undefined {
    const { event, rejection } = this.#moment.frame;
    if (!sameSquare(square, this.here)) return undefined;
    if (event === 'try') return rejection ? 'tried and rejected' : 'tried and safe';
    return event === 'remove' ? 'just left' : undefined;
  }

  #attackersOf([row, column]: Square): string | undefined {
    const { n, attackers } = this.#moment;
    const rows = range(n).filter((each) => hasBit(attackers[row * n + column] ?? 0, each));
    const names = rows.map((each) => `row ${each + (this.scene.base ?? 1)}`);
    return rows.length > 0 ? `attacked from ${names.join(' and ')}` : undefined;
  }
}
