import { domainVariables, solveCalls, withDomains } from './shared/domains.ts';
import type { MethodModule } from './shared/module.ts';
import { callsByRow } from './shared/row-by-row.ts';

export const forwardChecking: MethodModule<'forward-checking'> = {
  ...withDomains,
  title: 'Forward checking',
  idea: 'Each row keeps a domain: the columns that are still possible. A new queen strikes what she attacks from the domain of every unfilled row. If that leaves any row with nothing, she is taken back at once, however far down that row is.',
  cost: 'It sees a dead end before it gets there, so it places fewer queens than backtracking. In return, each queen is compared with every option that is left.',
  reason: 'Fewer queens than backtracking, but each is checked against every option left.',
  rowsInOrder: true,
  rule: 'It fills the rows from the top, each from the left. A queen comes off as soon as any empty row has no safe square to try.',

  variables: (step) => domainVariables(step, solveCalls(step) - 1),
  calls: (step) => callsByRow(step, solveCalls(step)),
};
