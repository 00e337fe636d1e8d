import type { MethodModule } from './shared/module.ts';
import { isLastRow, rowAndColumn, rowByRow, takenBack } from './shared/row-by-row.ts';
import { capitalised, isClosed, placing, rejected, searchWording, testMark } from './shared/search.ts';

export const backtracking: MethodModule<'backtracking'> = {
  ...rowByRow,
  title: 'Backtracking',
  idea: 'Put a queen on the first safe square of each row. When a row has none left, take back the queen above and move her on. One rejected square rules out every board that starts the same way.',
  cost: 'Each square is compared with every earlier queen, so a test gets slower the deeper the search goes.',
  group: 'The basic idea',
  reason: 'Tests each square against every earlier queen.',

  wording: {
    ...searchWording,
    try: (step) =>
      step.frame.rejection ? `${rejected(step)}.` : `${capitalised(step.at.square)} is safe: no queen attacks it.`,
    place: (step) => `${placing(step)}${isLastRow(step) ? '' : `, and go on to row ${step.at.row + 1}`}.`,
    remove: takenBack,
  },

  mark: testMark,

  variables(step) {
    const attacker = isClosed(step) ? undefined : step.frame.rejection?.queen;
    return { ...rowAndColumn(step), above: attacker && attacker[0] + step.base };
  },

  // It marks the squares of each row that its loop has already dealt with.
  sketch(sketch, { frame: { columns, row, column } }): void {
    for (const square of sketch.squares) {
      const reached = (square[0] === row ? column : columns[square[0]]) ?? 0;
      if (square[1] >= reached) continue;
      sketch.fill(square, 'tried', 0.25);
      sketch.write(square, '•', { strength: 0.4 });
    }
  },
};
