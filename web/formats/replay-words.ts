// What a replay found, in words. The page and the command share them.
import { grouped } from '../engine/numbers.ts';
import type { Replay, ReplayFault } from '../engine/replay/result.ts';
import { counted } from './quantities.ts';
import { sameSquare, spokenSquare } from './squares.ts';

export const whereToPrint = 'where a queen has passed your test and is put down, just before the recursive call';
export const replayHint = `To find the first wrong move, print “place ROW COLUMN” ${whereToPrint}, and give that output to n-queens replay.`;

/** C and C++ flush, since a crash would lose the last moves otherwise. */
export const linesToAdd = {
  Python: 'print("place", row, column)',
  C: 'printf("place %d %d\\n", row, column); fflush(stdout);',
  'C++': 'std::cout << "place " << row << " " << column << std::endl;',
  Java: 'System.out.println("place " + row + " " + column);',
  JavaScript: 'console.log("place", row, column);',
};

const lineNames = {
  row: 'its row',
  column: 'its column',
  diagonal: 'a falling diagonal (↘)',
  antidiagonal: 'a rising diagonal (↗)',
  blocked: '',
};

const advice: Record<Exclude<ReplayFault['cause' | 'kind'], 'unknown'>, string> = {
  untested:
    'The search never goes on from such a queen, so the added line seems to come before your test. Move it to just before the recursive call.',
  givens: 'Your test overlooks this board’s fixed queens or blocked squares.',
  'previous-row':
    'Every attacker that your test misses is in the row just above. Its loop over the earlier rows stops one short.',
  edge: 'Every attacker that your test misses is on the edge of the board. A scan stops one short: look for > 0 where >= 0 is needed, or a start one too late.',
  'neighbours-only':
    'Every attacker that your test misses is more than one row up. It has to look at all the earlier rows. If you mark attacked squares, taking one queen back must not erase another’s marks.',
  'one-line':
    'Every attack that your test misses runs that way. That part of the test is missing, or reads the wrong index.',
  diagonals:
    'Your test misses attacks on both diagonals. Two queens share one if they are as many columns apart as rows.',
  'wrong-index':
    'Your diagonal test both accepts attacked squares and rejects safe ones. Check that each flag is read at the index where it is set.',
  'no-undo': 'The undo seems to be missing. After the recursive call, clear everything that was set before it.',
  break: 'No row is tried beyond its first attacked square. Look for a break or return where continue is needed.',
  'shared-rows':
    'Your test acts as if each queen stood in every row, so the rows seem to be one list. [[0] * n] * n does that: make each row anew.',
  'first-column': 'The first column is never tried. The loop over the columns starts one too late.',
  'last-column':
    'The last column is never tried. The loop over the columns stops one short, or the program ran for a smaller N.',
  'first-row-only':
    'The search never gets past the first row. The recursive call is missing, or your test rejects every square: it may meet the new queen herself, or rows that are all one list.',
  'last-row':
    'No queen ever goes in the last row. The base case comes one row early, or that row is handled elsewhere and needs the added line too.',
  'ends-early':
    'The program crashed here, as a loop to <= n can, or returned without trying the other columns. Or the output was cut short, or is for another N.',
  'other-size': 'The moves are those of another board. Check that the program ran for this N.',
  'loop-bound':
    'The loop over the columns runs one too far: look for <= n where < n is needed. Or the program ran for a larger N.',
  // Where no slip fits all the wrong moves, the fault's kind is all there is to go by.
  attacked:
    'Your test lets an attacked square through. Check that its result is used, and that it sees every earlier queen.',
  skipped:
    'Your loop leaves it out, or your test rejects it, as it would if two diagonals shared an index. A program that looks ahead skips on purpose, and cannot be followed.',
  'off-board': 'A loop has a wrong bound, or rows and columns do not count from the same number.',
  repeated:
    'The recursive call stays in the same row, the line is printed twice, or the text holds two runs. Only row-by-row backtracking can be followed.',
  'out-of-order':
    'The recursive call jumps a row, or some of the output is missing. Only row-by-row backtracking can be followed, from the first row on.',
};

/** Says what the move does wrong. It names squares as the program does. */
export function faultSentence({ kind, square, queen, reason }: ReplayFault, base: 0 | 1): string {
  const here = spokenSquare(square, base);
  const threat = queen && reason && `${spokenSquare(queen, base)} along ${lineNames[reason]}`;
  const blocker = sameSquare(queen, square)
    ? ' A queen who once stood there still blocks it.'
    : ` The queen who was taken back still blocks it, from ${threat}.`;
  return {
    attacked: `A queen goes on ${here}, which is ${threat ? `attacked from ${threat}` : 'blocked'}.`,
    skipped: `The search never tries ${here}, which is safe.${queen ? blocker : ''}`,
    'off-board': `A queen goes on ${here}, which is off the board.`,
    repeated: `A queen goes on ${here} again, with the same queens above her.`,
    'out-of-order': `A queen goes on ${here}, though the row above has none.`,
  }[kind];
}

export function replayHeadline({ fault, solutions, stopped }: Replay): string {
  if (fault) return `It goes wrong at line ${grouped(fault.line)}.`;
  if (stopped) return `The search is right, but stops at solution ${grouped(solutions)}.`;
  return `The search is right, and reaches ${counted(solutions, 'solution')}.`;
}

/** Where to look in the code. */
export function replayAdvice({ fault, stopped }: Replay): string {
  if (fault) return advice[fault.cause === 'unknown' ? fault.kind : fault.cause];
  const rest = stopped
    ? 'Stopping is fine if one solution is wanted. If more are, or it crashes there, look at the base case, the value returned and the undo.'
    : 'If the program still answers wrongly, the fault is in the base case, the value returned, the storing or the printing.';
  return `None of its moves is wrong. ${rest}`;
}

export const transposedNote = 'Your program fills columns, so rows and columns are swapped here.';
