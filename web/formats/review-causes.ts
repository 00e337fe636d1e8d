// What each clue and each classic mistake means, and what to do about it.
import type { Clue, Mistake } from '../engine/review/result.ts';

interface ClueWords {
  /** For a clue about conflicts, how “All 14 conflicts are” goes on. Otherwise a sentence. */
  fact: string;
  advice: string;
}

function edge(line: string, bound: string): ClueWords {
  return {
    fact: `with a queen in the ${line}`,
    advice: `That points to a scan that stops one square short: ${bound}.`,
  };
}

const downToZero = 'it must reach the first index, so look for > 0 where >= 0 is meant, or a start one too late';
const upToLast = 'it must reach the last index, so look for < N − 1 where < N is meant';

export const clueWords: Record<Clue, ClueWords> = {
  'same-rows': {
    fact: 'All rows of each board are alike',
    advice:
      'Look at how the board is made. [[0] * n] * n, or fill([]), uses one list for every row: make a new one for each.',
  },
  'leftover-queens': {
    fact: 'Every invalid board has rows with several queens',
    advice: 'Look at the line after the recursive call: the queen must be erased before the next column is tried.',
  },
  'off-board': {
    fact: 'Every invalid board has a queen just past the edge',
    advice: 'Look at the loop that tries the squares: it must run from 0 to N − 1, or from 1 to N.',
  },
  'one-short': {
    fact: 'Every board lacks one queen',
    advice: 'Look at the base case, which must wait until the last row is filled, and at the loop that prints.',
  },
  'each-repeated': {
    fact: 'Every solution is printed',
    advice: 'Look for a base case inside the loop, or a search that places the same queens in every order.',
  },
  'only-columns': { fact: 'along a column', advice: 'Look at the test of the columns.' },
  'only-rows': { fact: 'along a row', advice: 'Look at the test of the rows.' },
  'only-falling': {
    fact: 'on a falling diagonal (\\)',
    advice: 'Look at the test of that diagonal, on which column − row is the same.',
  },
  'only-rising': {
    fact: 'on a rising diagonal (/)',
    advice: 'Look at the test of that diagonal, on which column + row is the same.',
  },
  'only-diagonals': { fact: 'on diagonals', advice: 'Look at the tests of both diagonals.' },
  'first-row': edge('first row', downToZero),
  'last-row': edge('last row', upToLast),
  'first-column': edge('first column', downToZero),
  'last-column': edge('last column', upToLast),
  neighbours: {
    fact: 'between queens in adjacent rows or columns',
    advice: 'That points to a loop that skips the previous queen: it must compare the square with every earlier one.',
  },
};

/** `cause` tells what goes wrong, and then how to mend it. */
export const diagnoses: Record<Mistake, { title: string; cause: string }> = {
  'no-diagonals': {
    title: 'The diagonals are never tested',
    cause:
      'Every way to give each row its own column is printed. Also reject a square whose column − row or column + row equals that of an earlier queen.',
  },
  'no-rising-diagonal': {
    title: 'The rising diagonals (/) are never tested',
    cause:
      'Two queens with the same column + row are let through. Test column + row as well as column − row, and check that each has its own flags.',
  },
  'no-falling-diagonal': {
    title: 'The falling diagonals (\\) are never tested',
    cause:
      'Two queens with the same column − row are let through. Test column − row as well as column + row, and check that each has its own flags.',
  },
  'no-columns': {
    title: 'The columns are never tested',
    cause:
      'Only the diagonals are checked, so queens stand above one another. Also reject a column that an earlier row has used.',
  },
  'neighbours-only': {
    title: 'Diagonals are tested against one queen only',
    cause:
      'A square is compared with the queen in the row above, but queens attack from any distance. Loop over all earlier rows, and reject the square if the columns differ by as much as the rows.',
  },
  'absolute-difference': {
    title: 'Two diagonals share one number',
    cause:
      'The absolute value of column − row is the same for two different diagonals, so safe squares are rejected. Keep the sign, and add N − 1 if the number has to be an index.',
  },
  'flags-for-counters': {
    title: 'Attacked squares have flags instead of counters',
    cause:
      'A queen who leaves clears squares that another queen still attacks. Count the attackers of each square: add 1 when a queen is placed, and subtract 1 when she leaves.',
  },
  'flags-never-cleared': {
    title: 'The flags are never cleared',
    cause:
      'A queen who has left still holds her column and diagonals, so the search soon runs out of squares. After the recursive call, undo everything that placing her set.',
  },
  'first-only': {
    title: 'The search stops at its first solution',
    cause:
      'Success is returned all the way up, so no other column is tried. Record the solution, take the queen back and go on with the loop.',
  },
  'left-half-only': {
    title: 'Only half of the first row is tried',
    cause:
      'The solutions that start in the other half are never added. Add the reflection of each solution, and search an odd board’s middle column once, without reflecting.',
  },
  'middle-doubled': {
    title: 'The middle column is counted twice',
    cause:
      'A solution that starts in the middle has a reflection that starts there too, so the search finds both itself. Reflect only the solutions that start to the left of the middle.',
  },
  'shared-board': {
    title: 'One board is stored again and again',
    cause:
      'Each solution is saved as a reference to the same board, which the search goes on changing. Save a copy, such as board[:] or list(board), and copy each row too if the board is a grid.',
  },
  'one-per-class': {
    title: 'Only one solution of each class is given',
    cause:
      'Rotations and reflections of a solution are left out, though each is a solution of its own. Keep them all or, if that was the task, check the output as one of each class.',
  },
};
