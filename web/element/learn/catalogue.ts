// Each method's name, explanation and code.
import attackMatrix from 'listing:attack_matrix.hpp';
import backtracking from 'listing:backtracking.hpp';
import bitmask from 'listing:bitmask.hpp';
import diagonals from 'listing:diagonals.hpp';
import minConflicts from 'listing:min_conflicts.hpp';
import mirror from 'listing:mirror.hpp';
import permutations from 'listing:permutations.hpp';
import type { Method } from '../../engine/lessons/methods.ts';

export interface Listing {
  /** Its number in the source file. */
  firstLine: number;
  text: string;
}

export const catalogue: Record<Method, { title: string; idea: string; cost: string; listing: Listing }> = {
  backtracking: {
    title: 'Backtracking',
    idea: 'Put a queen on the first safe square of each row. When a row has none left, take back the queen above and move her on. One rejected square rules out every board that starts the same way.',
    cost: 'Each square is compared with every earlier queen, so a test gets slower the deeper the search goes.',
    listing: backtracking,
  },
  permutations: {
    title: 'Permutations',
    idea: 'Write the board as a matrix with a 1 for each queen. Swapping rows of the identity matrix always leaves one 1 in each row and column, so only the diagonals need a test. A swap is a multiplication from the left by an elementary matrix.',
    cost: 'It makes all N! matrices, 40,320 for eight queens, because it tests none until it is complete.',
    listing: permutations,
  },
  'attack-matrix': {
    title: 'Attack matrix',
    idea: 'Each square counts the queens that attack it from above, and zero means free. Plain flags would not do: where two queens attack one square, taking back the second would erase the mark of the first. A square that is blocked, or ruled out by a fixed queen, starts at 1.',
    cost: 'A test reads one counter, but each queen changes up to three in every row below her, and again when she leaves.',
    listing: attackMatrix,
  },
  diagonals: {
    title: 'Diagonals',
    idea: 'Along a falling diagonal, column − row stays the same; along a rising one, column + row does. So each line has a number, and one flag says whether a queen holds it. No two queens share a line, so flags are enough.',
    cost: 'It searches the same tree as backtracking, but a test reads at most three flags, however large the board.',
    listing: diagonals,
  },
  mirror: {
    title: 'Mirror',
    idea: 'The reflection of a solution is a solution. So search only the left half of the first row, and count each find twice. For eight queens that gives 46 mirror pairs, not the 12 classes that remain when turns count as the same too.',
    cost: 'Half the work of the diagonals method, if the board is symmetric. The middle column of an odd board is searched in full.',
    listing: mirror,
  },
  bitmask: {
    title: 'Bitmask',
    idea: 'Three numbers hold the attacks on the current row, one bit a column. Going down a row shifts the two diagonal masks by one place. The lowest bit is column 1, so it is drawn on the left, and << moves a bit to the right.',
    cost: 'One operation tests a whole row, so attacked squares are never tried, and there is nothing to undo.',
    listing: bitmask,
  },
  'min-conflicts': {
    title: 'Min-conflicts',
    idea: 'Start with a queen in each row, anywhere. Pick an attacked one at random and move her to the square of her row with the fewest attackers. If that gets stuck, start again. The seed decides every random choice.',
    cost: 'It usually needs few moves, even on large boards. But it finds just one solution: it cannot count them, or prove that there is none.',
    listing: minConflicts,
  },
};
