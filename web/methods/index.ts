// The page's only way to a teaching method's wording and drawing. Nothing outside the modules tests which method it has.
import type { Diagram } from '../draw/diagram.ts';
import type { ProgressSample } from '../draw/progress-chart.ts';
import type { Scene } from '../draw/scene.ts';
import type { Moment, Objection } from '../engine/lessons/lesson.ts';
import type { Method } from '../engine/lessons/methods.ts';
import { arcConsistency } from './arc-consistency.ts';
import { attackMatrix } from './attack-matrix.ts';
import { backtracking } from './backtracking.ts';
import { bitmask } from './bitmask.ts';
import { diagonals } from './diagonals.ts';
import { forwardChecking } from './forward-checking.ts';
import { minConflicts } from './min-conflicts.ts';
import { mirror } from './mirror.ts';
import { mrv } from './mrv.ts';
import { permutations } from './permutations.ts';
import type { Base, Call, Description, MethodModule, Step } from './shared/module.ts';
import { isAboutOptions } from './shared/objections.ts';
import { Sketch } from './shared/sketch.ts';

export { type Base, groups } from './shared/module.ts';
export { objectionText } from './shared/objections.ts';

const modules: { [Which in Method]: MethodModule<Which> } = {
  backtracking,
  permutations,
  'attack-matrix': attackMatrix,
  diagonals,
  mirror,
  bitmask,
  'min-conflicts': minConflicts,
  'forward-checking': forwardChecking,
  mrv,
  'arc-consistency': arcConsistency,
};

export const catalogue: Record<Method, Description> = modules;

export function canPractise(method: Method): boolean {
  return catalogue[method].rule !== undefined;
}

/** A moment always carries the structure of its own method. */
function moduleOf({ method }: Moment): MethodModule<Method> {
  return modules[method] as MethodModule<Method>;
}

function stepOf(moment: Moment, base: Base): Step {
  const { row = 0, column = 0, otherRow = 0 } = moment.frame;
  const at = { row: row + base, column: column + base, otherRow: otherRow + base };
  return { ...moment, base, at: { ...at, square: `row ${at.row}, column ${at.column}` } };
}

function placedColumns({ n, path }: Moment): number[] {
  const columns = Array<number>(n).fill(-1);
  for (const [row, column] of path) columns[row] = column;
  return columns;
}

export function sentenceOf(moment: Moment, base: Base): string {
  const word = moduleOf(moment).wording[moment.frame.event];
  if (!word) throw new Error(`${moment.method} has no sentence for ${moment.frame.event}.`);
  return word(stepOf(moment, base));
}

/** With a `numbering`, a method leaves out numbers of its own that could be mistaken for it. */
export function sceneOf(moment: Moment, base: Base, numbering?: Scene['numbering']): Scene {
  const [method, step] = [moduleOf(moment), stepOf(moment, base)];
  const sketch = new Sketch(moment, base, numbering);
  method.sketch(sketch, step);
  return sketch.finish((square) => method.describe?.(step, square));
}

/** Shows the queens and the givens, and nothing that tells the next move. */
export function practiceSceneOf(moment: Moment): Scene {
  const { n, queens: fixed, blocked } = moment;
  return { n, quiet: true, fixed, blocked, solution: placedColumns(moment) };
}

/** Labels for the practice's board, without which the objection could not be checked there. */
export function objectionLabelsOf({ kind, before }: Objection, base: Base): NonNullable<Scene['labels']> {
  return (isAboutOptions(kind) && moduleOf(before).hiddenMarks?.(stepOf(before, base))) || [];
}

export function diagramOf(moment: Moment, base: Base): Diagram | undefined {
  return moduleOf(moment).diagram?.(stepOf(moment, base));
}

/** Names the line of the listing that made the step. No line makes the first or the last. */
export function markOf(moment: Moment): string | undefined {
  const { event } = moment.frame;
  return event === 'start' || event === 'done' ? undefined : (moduleOf(moment).mark?.(moment) ?? event);
}

export function variablesOf(moment: Moment, base: Base): { name: string; value: string }[] {
  const { columns, event, row: countedRow } = moment.frame;
  // A solution's frame may include a last queen who was only counted.
  const queen = columns
    .map((column, row) => (column < 0 || (event === 'solution' && row === countedRow) ? '·' : column + base))
    .join(' ');
  const variables = { ...moduleOf(moment).variables(stepOf(moment, base)), queen };
  return Object.entries(variables).map(([name, value]) => ({ name, value: `${value ?? '–'}` }));
}

/** Outermost first. */
export function callsOf(moment: Moment, base: Base): Call[] {
  return moduleOf(moment).calls(stepOf(moment, base));
}

export function tableOf(moment: Moment): { name: string; text: string } | undefined {
  return moduleOf(moment).table?.(moment);
}

export function progressOf(moment: Moment): ProgressSample[] | undefined {
  return moduleOf(moment).progress?.(moment);
}
