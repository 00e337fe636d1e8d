import type { Cell, Strip } from '../draw/diagram.ts';
import type { Moment } from '../engine/lessons/lesson.ts';
import { hasBit, range } from '../engine/numbers.ts';
import { counted } from '../formats/quantities.ts';
import { families } from './shared/flags.ts';
import type { MethodModule } from './shared/module.ts';
import { callsByRow, isLastRow, rowAndColumn, rowByRow, takenBack } from './shared/row-by-row.ts';
import { placing, searchWording } from './shared/search.ts';

const masks = [...families, { name: 'free', symbol: '✓', tone: 'current' }] as const;

type Masks = Record<(typeof masks)[number]['name'], number>;

/** Gives those of one row's call, or of the innermost. */
function masksOf({ structure }: Moment<'bitmask'>, row = -1): Masks {
  return structure.calls.at(row) ?? { columns: 0, falling: 0, rising: 0, free: 0 };
}

export const bitmask: MethodModule<'bitmask'> = {
  ...rowByRow,
  title: 'Bitmask',
  idea: 'Three numbers hold the attacks on the current row, one bit a column. Going down a row shifts the two diagonal masks by one place. The lowest bit is the first column, so it is drawn on the left, and << moves a bit to the right.',
  cost: 'One operation tests a whole row, so attacked squares are never tried, and there is nothing to undo.',
  group: 'Cheaper tests',
  reason: 'Backtracking’s tree, with one read for a whole row.',

  wording: {
    ...searchWording,
    scan(step): string {
      const ones = (mask = 0): number => range(step.n).filter((column) => hasBit(mask, column)).length;
      const [free, open] = [ones(masksOf(step).free), ones(step.open[step.frame.row ?? 0])];
      const among = open < step.n ? `, which has ${counted(open, 'open square')}` : '';
      return `The three masks leave ${counted(free, 'free bit')} in row ${step.at.row}${among}${free ? '' : ': a dead end'}.`;
    },
    try: ({ at }) => `The lowest free bit is column ${at.column}.`,
    place: (step) =>
      `${placing(step)}${isLastRow(step) ? '' : `, and pass the shifted masks to row ${step.at.row + 1}`}.`,
    remove: takenBack,
  },

  mark: ({ frame: { event } }) => (event === 'try' ? 'lowest' : event),

  variables(step) {
    const { row, column } = step.frame;
    return {
      ...rowAndColumn(step),
      bit: column === undefined ? undefined : 2 ** column,
      free: row === undefined ? undefined : masksOf(step).free,
    };
  },

  calls: (step) => callsByRow(step, step.callCount, (row) => families.map(({ name }) => masksOf(step, row)[name])),

  sketch(sketch, step): void {
    const { row } = step.frame;
    if (row === undefined) return;
    const { free, columns, falling, rising } = masksOf(step);
    for (const column of range(step.n)) {
      if (hasBit(free, column)) sketch.fill([row, column], 'current', 0.35);
      else if (hasBit(columns | falling | rising, column)) sketch.fill([row, column], 'attacked', 0.35);
      else sketch.fill([row, column], 'tried', 0.25);
    }
  },

  describe: (step, [row, column]) =>
    row === step.frame.row ? `free bit ${Number(hasBit(masksOf(step).free, column))}` : undefined,

  diagram(step) {
    const { event, column: taken } = step.frame;
    const strips = masks.map(({ name, symbol, tone }): Strip => {
      const cells = range(step.n).map((column): Cell => {
        const isSet = hasBit(masksOf(step)[name], column);
        const isTaken = name === 'free' && event === 'try' && column === taken;
        return { text: isSet ? '1' : '0', fill: isSet ? tone : undefined, outline: isTaken ? 'ink' : undefined };
      });
      return { kind: 'strip', symbol, tone, cells };
    });
    const entries = masks.map(({ name, symbol, tone }) => ({ text: `${symbol} ${name}`, tone }));
    return {
      description: strips
        .map(({ cells }, which) => `${masks[which]?.name}: ${cells.map(({ text }) => text).join(' ')}.`)
        .join(' '),
      parts: [...strips, { kind: 'legend', entries: [...entries, { text: '(lowest bit on the left)' }] }],
    };
  },
};
