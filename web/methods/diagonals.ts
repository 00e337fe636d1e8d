import { families, flagStrips, withFlags } from './shared/flags.ts';
import type { MethodModule } from './shared/module.ts';

export const diagonals: MethodModule<'diagonals'> = {
  ...withFlags,
  title: 'Diagonals',
  idea: 'Along a falling diagonal, column − row stays the same; along a rising one, column + row does. So each line has a number, and one flag says whether a queen holds it. No two queens share a line, so flags are enough.',
  cost: 'It searches the same tree as backtracking, but a test reads at most three flags, however large the board.',
  group: 'Cheaper tests',
  reason: 'Backtracking’s tree, with at most three reads a square.',

  diagram(step) {
    const { strips, description } = flagStrips(step);
    const indexes = {
      columns: 'column',
      falling: `column − row + n${step.base ? '' : ' − 1'}`,
      rising: 'column + row',
    };
    const entries = families.map(({ name, symbol, tone }) => ({ text: `${symbol} ${name}[${indexes[name]}]`, tone }));
    return { description, parts: [...strips, { kind: 'legend', entries }] };
  },
};
