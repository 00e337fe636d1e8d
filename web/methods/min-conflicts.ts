import type { Moment } from '../engine/lessons/lesson.ts';
import { counted } from '../formats/quantities.ts';
import type { MethodModule } from './shared/module.ts';
import { isFixed, placing, searchWording } from './shared/search.ts';

/** Counts the queens of other rows that attack a square, by default the step's own. */
function attackers(
  { n, structure, frame }: Moment<'min-conflicts'>,
  row = frame.row ?? 0,
  column = frame.column ?? 0,
): number {
  return structure.conflicts[row * n + column] ?? 0;
}

export const minConflicts: MethodModule<'min-conflicts'> = {
  title: 'Min-conflicts',
  idea: 'Start with a queen in each row, anywhere. Pick an attacked one at random and move her to the square of her row with the fewest attackers. If that gets stuck, start again. The seed decides every random choice.',
  cost: 'It usually needs few moves, even on large boards. But it finds just one solution: it cannot count them, or prove that there is none.',
  group: 'Local search',
  reason: 'Stops at its first solution.',
  search: 'local',
  rowsInOrder: true,

  wording: {
    start: searchWording.start,
    place: (step) => `${placing(step)}${isFixed(step) ? '' : ', chosen at random'}.`,
    pick: (step) =>
      `Pick an attacked queen at random: the one in row ${step.at.row}, who has ${counted(attackers(step), 'attacker')}.`,
    move(step): string {
      const { frame, at } = step;
      const action = frame.fromColumn === frame.column ? 'stays in' : 'moves to';
      return `The queen in row ${at.row} ${action} column ${at.column}, which has the fewest attackers: ${attackers(step)}.`;
    },
    restart: () => 'This attempt seems stuck: clear the board.',
    solution: () => 'No queen attacks another: this is a solution.',
    done({ frame, structure: { attempt } }): string {
      if (frame.solutions) return 'It stops at one solution, and cannot tell how many others there are.';
      if (attempt === 0) return 'A row has no open square, so it cannot start.';
      return `It gives up after ${attempt} attempts, which does not prove that there is no solution.`;
    },
  },

  variables: ({ frame, at, structure: { attempt, moves, pairs } }) => ({
    attempt: attempt || undefined,
    moves,
    pairs,
    row: frame.row === undefined ? undefined : at.row,
  }),

  calls: ({ callCount }) => (callCount > 0 ? [{ call: 'solve()' }] : []),

  sketch(sketch, step): void {
    const { here, scene } = sketch;
    const { fromColumn, columns } = step.frame;
    if (!here) return;
    for (const square of sketch.squares) {
      const count = attackers(step, ...square);
      const isQueen = columns[square[0]] === square[1];
      if (isQueen && count > 0) sketch.fill(square, 'danger', 0.3);
      sketch.write(square, count, { strength: isQueen || square[0] === here[0] ? 1 : 0.35 });
    }
    if (fromColumn !== undefined)
      scene.lines.push({ from: [here[0], fromColumn], to: here, tone: 'current', dashed: true });
  },

  describe: (step, square) => counted(attackers(step, ...square), 'conflict'),
  progress: ({ structure }) => structure.history,
};
