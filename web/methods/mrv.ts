import { range } from '../engine/numbers.ts';
import { counted } from '../formats/quantities.ts';
import { domainVariables, optionsOf, solveCalls, unfilledRows, withDomains } from './shared/domains.ts';
import type { MethodModule, Step } from './shared/module.ts';

function chosen(step: Step<'mrv'>): string {
  const { frame, at } = step;
  const count = optionsOf(step, frame.row ?? 0).length;
  const unfilled = unfilledRows(step);
  const ties = unfilled.filter((row) => optionsOf(step, row).length === count).length;
  const options = counted(count, 'option');
  if (count === 0) return `Choose row ${at.row}, which has no option at all: a dead end.`;
  if (unfilled.length === 1) return `Choose row ${at.row}, the only one left, which has ${options}.`;
  if (ties === 1) return `Choose row ${at.row}: it has ${options}, and every other unfilled row has more.`;
  return `Choose row ${at.row}: ${ties} rows tie for the smallest domain, with ${options} each, and this is the topmost.`;
}

export const mrv: MethodModule<'mrv'> = {
  ...withDomains,
  title: 'Fewest options (MRV)',
  idea: 'This is forward checking, but the rows are not filled in order. The next one is the row with the smallest domain: the minimum remaining values, or MRV. A row with one option costs no branching, and a hopeless board shows itself sooner.',
  cost: 'Choosing reads the domain of every unfilled row. That is little, and the saving in queens grows with the board.',
  reason: 'Fewer queens than forward checking, as the tightest row goes first.',
  rowsInOrder: false,
  rule: 'It fills the row with the fewest safe squares (the topmost on a tie) from the left. At a dead end the latest queen comes off.',

  wording: { ...withDomains.wording, choose: chosen },

  variables(step) {
    const calls = solveCalls(step);
    // The innermost call has no queen on the path when it chooses its row, or has just taken her back.
    const row = step.path[calls - 1]?.[0] ?? step.frame.row ?? -1;
    return { placed: calls > 0 ? calls - 1 : undefined, ...domainVariables(step, row) };
  },

  calls(step) {
    const calls = solveCalls(step);
    return range(calls).map((placed) => {
      const [row = 0, column = 0] = step.path[placed] ?? [];
      const waitsAt = placed < calls - 1 ? `queen[${row + step.base}] = ${column + step.base}` : undefined;
      return { call: `solve(${placed})`, waitsAt };
    });
  },

  sketch(sketch, step): void {
    withDomains.sketch(sketch, step);
    const { event, row = 0 } = step.frame;
    if (event !== 'choose') return;
    for (const column of optionsOf(step, row)) sketch.fill([row, column], 'current', 0.4);
  },
};
