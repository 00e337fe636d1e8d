// The wording that the exhaustive searches share.
import type { Moment } from '../../engine/lessons/lesson.ts';
import { grouped, hasBit } from '../../engine/numbers.ts';
import { counted } from '../../formats/quantities.ts';
import type { Step, Wording } from './module.ts';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whether the step's square is blocked, or ruled out by a fixed queen. */
export function isClosed({ open, frame: { row, column } }: Moment): boolean {
  return row !== undefined && column !== undefined && !hasBit(open[row] ?? 0, column);
}

export function isFixed({ queens, frame }: Moment): boolean {
  return queens.some(([row, column]) => row === frame.row && column === frame.column);
}

/** Names the line that ends a test against the earlier queens, or else the event. */
export function testMark(moment: Moment): string {
  const { event, rejection } = moment.frame;
  if (event !== 'try') return event;
  if (!rejection) return 'safe';
  if (isClosed(moment)) return 'closed';
  return rejection.reason === 'column' ? 'column' : 'diagonal';
}

// A fixed queen is on the board all along, so the search neither places her nor takes her back.

export function placing(step: Step): string {
  return `${isFixed(step) ? 'Accept the fixed queen' : 'Place a queen'} on ${step.at.square}`;
}

export function takingBack(step: Step): string {
  const { row, square } = step.at;
  return isFixed(step) ? `go back past the fixed queen in row ${row}` : `take back the queen on ${square}`;
}

/** Tells why a square was rejected, without the full stop. */
export function rejected(step: Step): string {
  const { reason, queen } = step.frame.rejection ?? {};
  const subject = capitalised(step.at.square);
  if (!queen) return `${subject} is blocked`;
  if (reason === 'row') return `${subject} is ruled out: this row has a fixed queen in column ${queen[1] + step.base}`;
  const along = reason === 'column' ? 'its column' : 'a diagonal';
  return `${subject} is attacked by the ${isClosed(step) ? 'fixed ' : ''}queen in row ${queen[0] + step.base} along ${along}`;
}

export const searchWording = {
  start: ({ n }) => `The task: place ${counted(n, 'queen')}, one in each row, so that none attacks another.`,
  solution: ({ frame }) => `Every row has a safe queen: this is solution ${grouped(frame.solutions)}.`,
  done: ({ frame }) => `The search is over: this board has ${counted(frame.solutions, 'solution')}.`,
} satisfies Wording;
