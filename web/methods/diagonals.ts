import {
  describeFlags,
  families,
  flagMark,
  flagMarks,
  flagStrips,
  flagTried,
  flagWording,
  sketchFlags,
} from './shared/flags.ts';
import type { MethodModule } from './shared/module.ts';
import { callsByRow, rowAndColumn, topDownRule } from './shared/row-by-row.ts';
import { searchWording } from './shared/search.ts';

export const diagonals: MethodModule<'diagonals'> = {
  title: 'Diagonals',
  idea: 'Along a falling diagonal, column − row stays the same; along a rising one, column + row does. So each line has a number, and one flag says whether a queen holds it. No two queens share a line, so flags are enough.',
  cost: 'It searches the same tree as backtracking, but a test reads at most three flags, however large the board.',
  group: 'Cheaper tests',
  reason: 'Backtracking’s tree, with at most three reads a square.',
  search: 'tree',
  rowsInOrder: true,
  rule: topDownRule,
  marks: flagMarks,

  wording: { ...searchWording, ...flagWording, try: (step) => flagTried(step, step.structure) },
  mark: flagMark,
  variables: rowAndColumn,
  calls: callsByRow,
  sketch: (sketch, step) => sketchFlags(sketch, step, step.structure),
  describe: (step, square) => describeFlags(step, step.structure, square),

  diagram(step) {
    const { strips, description } = flagStrips(step, step.structure);
    const indexes = {
      columns: 'column',
      falling: `column − row + n${step.base ? '' : ' − 1'}`,
      rising: 'column + row',
    };
    const entries = families.map(({ name, symbol, tone }) => ({ text: `${symbol} ${name}[${indexes[name]}]`, tone }));
    return { description, parts: [...strips, { kind: 'legend', entries }] };
  },
};
