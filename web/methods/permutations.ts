import type { Diagram } from '../draw/diagram.ts';
import { range } from '../engine/numbers.ts';
import type { MethodModule, Step } from './shared/module.ts';
import { isClosed, rejected, searchWording, testMark } from './shared/search.ts';

/** Shows the multiplication that gave the current matrix. */
function product({ n, frame, base, path, structure }: Step<'permutations'>): Diagram {
  const { columns, rejection } = frame;
  // Between swaps, the latest one stays on show.
  const row = frame.otherRow === undefined ? path.at(-1)?.[0] : frame.row;
  const other = frame.otherRow ?? (row === undefined ? undefined : structure.partners[row]);
  const swap = range(n).map((each) => (each === row ? other : each === other ? row : each) ?? each);
  const lit = frame.otherRow === undefined ? [] : [frame.row ?? 0, frame.otherRow];
  const name = row === other ? 'identity' : `swap ${(row ?? 0) + base} and ${(other ?? 0) + base}`;
  const before = swap.map((each) => columns[each] ?? 0);
  const clash = rejection?.queen && {
    from: rejection.queen,
    to: [frame.row ?? 0, frame.column ?? 0] as const,
  };
  const spoken = (ones: number[]): string => ones.map((column) => column + base).join(', ');
  return {
    description: `The matrix with its 1s in columns ${spoken(before)}, multiplied from the left by ${name}, gives columns ${spoken(columns)}.`,
    parts: [
      {
        kind: 'product',
        matrices: [
          { caption: name, ones: swap, lit },
          { caption: 'before', ones: before, lit },
          { caption: 'now', ones: columns, lit, clash },
        ],
      },
    ],
  };
}

export const permutations: MethodModule<'permutations'> = {
  title: 'Permutations',
  idea: 'Write the board as a matrix with a 1 for each queen. Swapping rows of the identity matrix always leaves one 1 in each row and column, so only the diagonals need a test. A swap is a multiplication from the left by an elementary matrix.',
  cost: 'It makes all N! matrices, 40,320 for eight queens, because it tests none until it is complete.',
  group: 'The basic idea',
  reason: 'Prunes nothing: it tests only whole boards.',
  search: 'tree',
  rowsInOrder: true,

  wording: {
    ...searchWording,
    start: () => 'Start from the identity matrix: one queen in each row and each column.',
    try(step): string {
      const { rejection } = step.frame;
      if (!rejection) return 'No diagonal holds two 1s, so this matrix passes.';
      if (!rejection.queen || isClosed(step)) return `${rejected(step)}.`;
      return `The 1s of rows ${rejection.queen[0] + step.base} and ${step.at.row} share a diagonal: this matrix fails.`;
    },
    swap: ({ at: { row, otherRow } }) =>
      row === otherRow
        ? `Leave row ${row} where it is for now: multiply by the identity.`
        : `Swap rows ${row} and ${otherRow}: multiply from the left by the identity with those rows swapped.`,
    'swap-back': ({ at: { row, otherRow } }) =>
      row === otherRow
        ? `Row ${row} was left where it was, so there is nothing to undo.`
        : `Swap rows ${row} and ${otherRow} back: the same elementary matrix undoes its own swap.`,
  },

  mark: testMark,

  variables(step) {
    const { frame, base, at, callCount } = step;
    const attacker = isClosed(step) ? undefined : frame.rejection?.queen;
    return {
      row: callCount > 0 ? callCount - 1 + base : undefined,
      other: frame.otherRow === undefined ? undefined : at.otherRow,
      above: attacker && attacker[0] + base,
      below: frame.rejection && at.row,
    };
  },

  calls: ({ callCount, base, structure }) =>
    range(callCount).map((row) => ({
      call: `solve(${row + base})`,
      waitsAt: row < callCount - 1 ? `other ${(structure.partners[row] ?? 0) + base}` : undefined,
    })),

  sketch(sketch, { frame: { event, columns, otherRow } }): void {
    if (event === 'start') return;
    for (const square of sketch.squares) {
      const isOne = columns[square[0]] === square[1];
      sketch.write(square, Number(isOne), { strength: isOne ? 0.85 : 0.25 });
      if (isOne && square[0] === otherRow) sketch.scene.frames.push({ square, tone: 'current' });
    }
  },

  diagram: product,
};
