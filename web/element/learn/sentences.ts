// One step in plain words. Rows and columns count from 1 here.

import type { Frame } from '../../engine/lessons/frame.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { countersOf, flagsOf, halvingOf, hasBit, masksOf, range, repairOf } from '../../engine/lessons/structures.ts';
import { grouped } from '../../engine/numbers.ts';
import { counted } from '../../formats/quantities.ts';

/** `row` and `column` count from 1, and `square` names both. */
type Wording = (moment: Moment, at: { row: number; column: number; square: string }) => string;

const tried: Wording = (moment, { row, column, square }) => {
  const { method, frame, open } = moment;
  const { reason, queen } = frame.rejection ?? {};
  const subject = `R${square.slice(1)}`;
  const usesFlags = method === 'diagonals' || method === 'mirror';
  if (!reason) {
    if (method === 'permutations') return 'No diagonal holds two 1s, so this matrix passes.';
    if (method === 'bitmask') return `The lowest free bit is column ${column}.`;
    if (method === 'attack-matrix') return `${subject} holds 0, so it is free.`;
    return `${subject} is safe: ${usesFlags ? 'its three flags are clear' : 'no queen attacks it'}.`;
  }
  if (!queen) return `${subject} is blocked.`;
  if (reason === 'row') return `${subject} is ruled out: this row has a fixed queen in column ${queen[1] + 1}.`;
  const along = `in row ${queen[0] + 1} along ${reason === 'column' ? 'its column' : 'a diagonal'}`;
  if (!hasBit(open[row - 1] ?? 0, column - 1)) return `${subject} is attacked by the fixed queen ${along}.`;
  if (method === 'permutations')
    return `The 1s of rows ${queen[0] + 1} and ${row} share a diagonal: this matrix fails.`;
  if (method === 'attack-matrix') {
    const count = countersOf(moment)[(row - 1) * moment.n + column - 1]?.count ?? 0;
    return `${subject} holds ${count}: it is attacked by ${counted(count, 'queen')}.`;
  }
  const array = usesFlags && flagsOf(moment).find(({ line }) => line === reason);
  const flag = array ? `: ${array.name}[${array.indexOf([row - 1, column - 1])}] is set` : '';
  return `${subject} is attacked by the queen ${along}${flag}.`;
};

const placed: Wording = (moment, { row, square }) => {
  const { method, n } = moment;
  const start = `Place a queen on ${square}`;
  if (method === 'min-conflicts') return `${start}, chosen at random.`;
  if (method === 'attack-matrix') return `${start}, and add 1 to each square that she attacks below.`;
  if (method === 'diagonals' || method === 'mirror') return `${start}, and set her three flags.`;
  if (row === n) return `${start}.`;
  return `${start}, and ${method === 'bitmask' ? 'shift the masks for' : 'go on to'} row ${row + 1}.`;
};

const removed: Wording = (moment, { row, square }) => {
  if (moment.method === 'attack-matrix') {
    const left = countersOf(moment).filter(({ changed, count }) => changed && count > 0).length;
    const lesson = left ? `: plain flags would have wiped the ${counted(left, 'counter')} still above zero` : '';
    return `Take back the queen on ${square}, and subtract her marks${lesson}.`;
  }
  const why = row === moment.n ? 'Look for more' : `Row ${row + 1} has nothing left to try`;
  return `${why}: take back the queen on ${square}.`;
};

const solved: Wording = ({ method, frame: { solutions, worth } }, { column }) => {
  const number = grouped(solutions);
  if (method === 'min-conflicts') return 'No queen attacks another: this is a solution.';
  if (method === 'attack-matrix')
    return `The zero in column ${column} of the last row counts as solution ${number}, with no queen placed.`;
  if (worth === 2) return `This is solution ${grouped(solutions - 1)}, and its reflection is solution ${number}.`;
  return `Every row has a safe queen: this is solution ${number}.`;
};

const finished: Wording = (moment) => {
  const { method, frame } = moment;
  if (method !== 'min-conflicts') return `The search is over: this board has ${counted(frame.solutions, 'solution')}.`;
  if (frame.solutions) return 'It stops at one solution, and cannot tell how many others there are.';
  const attempts = repairOf(moment).attempt - 1;
  if (attempts === 0) return 'A row has no open square, so it cannot start.';
  return `It gives up after ${attempts} attempts, which does not prove that there is no solution.`;
};

const swapped: Wording = ({ frame: { event, otherRow = 0 } }, { row }) => {
  if (otherRow + 1 === row) {
    return event === 'swap'
      ? `Leave row ${row} where it is for now: multiply by the identity.`
      : `Row ${row} was left where it was, so there is nothing to undo.`;
  }
  return event === 'swap'
    ? `Swap rows ${row} and ${otherRow + 1}: multiply from the left by the identity with those rows swapped.`
    : `Swap rows ${row} and ${otherRow + 1} back: the same elementary matrix undoes its own swap.`;
};

const notSymmetric = 'The fixed queens or blocked squares are not symmetric, so every column must be searched.';

const wordings: Record<Frame['event'], Wording> = {
  start(moment): string {
    const { method, n } = moment;
    if (method === 'mirror' && !halvingOf(moment).symmetric) return notSymmetric;
    if (method === 'permutations') return 'Start from the identity matrix: one queen in each row and each column.';
    return `The task: place ${counted(n, 'queen')}, one in each row, so that none attacks another.`;
  },
  try: tried,
  place: placed,
  remove: removed,
  solution: solved,
  done: finished,
  swap: swapped,
  'swap-back': swapped,
  'dead-end': (_, { row }) => `Row ${row} has no zero: a dead end.`,
  scan(moment, { row }): string {
    const ones = (mask = 0): number => range(moment.n).filter((column) => hasBit(mask, column)).length;
    const [free, open] = [ones(masksOf(moment).free), ones(moment.open[row - 1])];
    const among = open < moment.n ? `, which has ${counted(open, 'open square')}` : '';
    return `The three masks leave ${counted(free, 'free bit')} in row ${row}${among}${free ? '' : ': a dead end'}.`;
  },
  phase(moment): string {
    const { symmetric, doubled } = halvingOf(moment);
    if (doubled) return 'Search only the left half of row 1, and count each solution twice.';
    return symmetric ? 'The middle column is its own reflection, so its solutions count once each.' : notSymmetric;
  },
  pick(moment, { row, column }): string {
    const count = repairOf(moment).conflicts[row - 1]?.[column - 1] ?? 0;
    return `Pick an attacked queen at random: the one in row ${row}, who has ${counted(count, 'attacker')}.`;
  },
  move(moment, { row, column }): string {
    const count = repairOf(moment).conflicts[row - 1]?.[column - 1] ?? 0;
    const action = moment.frame.fromColumn === column - 1 ? 'stays in' : 'moves to';
    return `The queen in row ${row} ${action} column ${column}, which has the fewest attackers: ${count}.`;
  },
  restart: () => 'This attempt seems stuck: clear the board.',
};

export function sentenceOf(moment: Moment): string {
  const [row, column] = [(moment.frame.row ?? 0) + 1, (moment.frame.column ?? 0) + 1];
  return wordings[moment.frame.event](moment, { row, column, square: `row ${row}, column ${column}` });
}
