import { hasQueen } from '../draw/scene.ts';
import type { Moment } from '../engine/lessons/lesson.ts';
import { grouped, hasBit, range } from '../engine/numbers.ts';
import type { Square } from '../engine/problem.ts';
import { counted } from '../formats/quantities.ts';
import type { MethodModule } from './shared/module.ts';
import { rowAndColumn, rowByRow } from './shared/row-by-row.ts';
import { capitalised, isClosed, placing, rejected, searchWording, takingBack } from './shared/search.ts';

type Counters = Moment<'attack-matrix'>;

function countOn({ n, structure }: Counters, [row, column]: Square): number {
  return structure.counts[row * n + column] ?? 0;
}

function countHere(moment: Counters): number | undefined {
  const { row, column } = moment.frame;
  return row === undefined || column === undefined ? undefined : countOn(moment, [row, column]);
}

function wasChanged({ structure }: Counters, [row, column]: Square): boolean {
  return hasBit(structure.changed[row] ?? 0, column);
}

export const attackMatrix: MethodModule<'attack-matrix'> = {
  ...rowByRow,
  title: 'Attack matrix',
  idea: 'Each square counts the queens that attack it from above, and zero means free. Plain flags would not do: where two queens attack one square, taking back the second would erase the mark of the first. A square that is blocked, or ruled out by a fixed queen, starts at 1.',
  cost: 'A test reads one counter, but each queen changes up to three in every row below her, and again when she leaves.',
  group: 'Cheaper tests',
  reason: 'One read a square, but many counters to update.',
  rule: 'It fills the rows from the top, each from the left, but only counts the last row. At a dead end the latest queen comes off.',

  wording: {
    ...searchWording,
    try(step): string {
      if (isClosed(step)) return `${rejected(step)}.`;
      const count = countHere(step) ?? 0;
      const holds = `${capitalised(step.at.square)} holds ${count}`;
      return count === 0 ? `${holds}, so it is free.` : `${holds}: it is attacked by ${counted(count, 'queen')}.`;
    },
    place: (step) => `${placing(step)}, and add 1 to each square that she attacks below.`,
    remove(step): string {
      const squares = range(step.n).flatMap((row) => range(step.n).map((column): Square => [row, column]));
      const left = squares.filter((square) => wasChanged(step, square) && countOn(step, square) > 0).length;
      const lesson = left ? `: plain flags would have wiped ${counted(left, 'counter')} still above 0` : '';
      return `${capitalised(takingBack(step))}, and subtract her marks${lesson}.`;
    },
    solution: ({ at, frame }) =>
      `The zero in column ${at.column} of the last row counts as solution ${grouped(frame.solutions)}, with no queen placed.`,
    'dead-end': ({ at }) => `Row ${at.row} has no zero: a dead end.`,
  },

  mark: ({ frame: { event } }) => (event === 'try' ? 'test' : event),
  variables: (step) => ({ ...rowAndColumn(step), 'attacks[row][column]': countHere(step) }),

  sketch(sketch, step): void {
    const { scene } = sketch;
    const { event, columns, row } = step.frame;
    if (event === 'solution') scene.solution = columns.slice(0, -1);
    for (const square of sketch.squares) {
      const count = countOn(step, square);
      if (count > 0) sketch.fill(square, 'attacked', Math.min(0.6, 0.14 + 0.12 * count));
      if (!hasQueen(scene, square)) sketch.write(square, count, { strength: count > 0 ? 1 : 0.6 });
      if (!wasChanged(step, square)) continue;
      scene.labels.push({ square, text: event === 'place' ? '+1' : '−1', corner: true });
      if (event === 'remove' && count > 0) scene.frames.push({ square, tone: 'attack' });
    }
    if (event === 'dead-end') sketch.fillRow(row, 'danger', 0.25);
  },

  describe: (step, square) => `counter ${countOn(step, square)}`,

  table(moment) {
    const lines = range(moment.n).map((row) =>
      range(moment.n)
        .map((column) => countOn(moment, [row, column]))
        .join(' '),
    );
    return { name: 'counters', text: `${lines.join('\n')}\n` };
  },
};
