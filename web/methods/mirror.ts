import type { Part } from '../draw/diagram.ts';
import { grouped, range } from '../engine/numbers.ts';
import { flagStrips, withFlags } from './shared/flags.ts';
import type { MethodModule, Step } from './shared/module.ts';
import { callsByRow, rowAndColumn } from './shared/row-by-row.ts';
import { searchWording } from './shared/search.ts';

const notSymmetric = 'The fixed queens or blocked squares are not symmetric, so every column must be searched.';

/** The outermost call only picks the phases. */
function rowsUnderWay({ callCount }: Step): number {
  return Math.max(0, callCount - 1);
}

/** The first and the last column that a row's call tries. */
function boundsOf({ n, base, structure: { phase } }: Step<'mirror'>, row: number): number[] {
  return (row === 0 ? [phase.first, phase.last] : [0, n - 1]).map((column) => column + base);
}

function reflection({ n, frame, structure: { symmetric, phase } }: Step<'mirror'>): Part {
  if (!symmetric) return { kind: 'legend', entries: [{ text: 'This board is not symmetric, so nothing is halved.' }] };
  const reflected = frame.columns.map((column) => (column < 0 ? column : n - 1 - column));
  return {
    kind: 'pair',
    left: { caption: 'searched', columns: frame.columns },
    right: { caption: phase.worth === 1 ? 'searched too' : 'for free', columns: reflected },
    solved: frame.event === 'solution',
  };
}

export const mirror: MethodModule<'mirror'> = {
  ...withFlags,
  title: 'Mirror',
  idea: 'The reflection of a solution is a solution. So search only the left half of the first row, and count each find twice. For eight queens that gives 46 mirror pairs, not the 12 classes that remain when turns count as the same too.',
  cost: 'Half the work of the diagonals method, if the board is symmetric. The middle column of an odd board is searched in full.',
  group: 'A smaller search',
  reason: 'Half of backtracking’s tree, if the board is symmetric.',
  rule: 'It fills the rows from the top, each from the left, and takes the latest queen off at a dead end. It skips mirror images.',

  wording: {
    ...withFlags.wording,
    start: (step) => (step.structure.symmetric ? searchWording.start(step) : notSymmetric),
    solution(step): string {
      const { worth, solutions } = step.frame;
      if (worth !== 2) return searchWording.solution(step);
      return `This is solution ${grouped(solutions - 1)}, and its reflection is solution ${grouped(solutions)}.`;
    },
    phase({ frame, base, structure }): string {
      if (frame.worth === 2) return `Search only the left half of row ${base}, and count each solution twice.`;
      return structure.symmetric
        ? 'The middle column is its own reflection, so its solutions count once each.'
        : notSymmetric;
    },
  },

  mark(moment): string {
    const { event, worth } = moment.frame;
    if (event !== 'phase') return withFlags.mark(moment);
    return worth === 2 ? 'half' : 'rest';
  },

  variables(step) {
    const rows = rowsUnderWay(step);
    const [first, last] = rows > 0 ? boundsOf(step, rows - 1) : [];
    return { ...rowAndColumn(step, rows), first, last };
  },

  calls: (step) => callsByRow(step, rowsUnderWay(step), (row) => boundsOf(step, row)),

  sketch(sketch, step): void {
    const { n, structure } = step;
    withFlags.sketch(sketch, step);
    if (!structure.symmetric) return;
    for (const column of range(Math.floor(n / 2), Math.ceil(n / 2))) sketch.fill([0, column], 'tried', 0.4);
  },

  diagram(step) {
    const { strips, description } = flagStrips(step);
    const beside = step.structure.symmetric ? 'The board is shown beside its reflection.' : 'Nothing is halved.';
    return { description: `${description} ${beside}`, parts: [...strips, reflection(step)] };
  },
};
