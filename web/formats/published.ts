// Compares a finished count with the published one. Only the verdict leaves this file, so the table can never stand in
// for a result. The figures are from the On-Line Encyclopedia of Integer Sequences, https://oeis.org.
import { grouped } from '../engine/numbers.ts';
import { type Board, isEmpty } from '../engine/problem.ts';

/** For each N from 1: all solutions (A000170), and those up to symmetry (A002562). */
const table = [
  [1n, 1n],
  [0n, 0n],
  [0n, 0n],
  [2n, 1n],
  [10n, 2n],
  [4n, 1n],
  [40n, 6n],
  [92n, 12n],
  [352n, 46n],
  [724n, 92n],
  [2680n, 341n],
  [14200n, 1787n],
  [73712n, 9233n],
  [365596n, 45752n],
  [2279184n, 285053n],
  [14772512n, 1846955n],
  [95815104n, 11977939n],
  [666090624n, 83263591n],
  [4968057848n, 621012754n],
  [39029188884n, 4878666808n],
  [314666222712n, 39333324973n],
  [2691008701644n, 336376244042n],
  [24233937684440n, 3029242658210n],
  [227514171973736n, 28439272956934n],
  [2207893435808352n, 275986683743434n],
  [22317699616364044n, 2789712466510289n],
];

export interface Comparison {
  agrees: boolean;
  sentence: string;
}

/** `all` is the number of solutions, and `classes` that up to symmetry. Undefined if nothing is published for them. */
export function compareWithPublished(board: Board, counts: { all?: bigint; classes?: bigint }): Comparison | undefined {
  const [all, classes] = table[board.n - 1] ?? [];
  const compared = [
    { name: 'A000170', counted: counts.all, published: all },
    { name: 'A002562', counted: counts.classes, published: classes },
  ].filter(({ counted, published }) => counted !== undefined && published !== undefined);
  if (!isEmpty(board) || compared.length === 0) return undefined;
  const wrong = compared.find(({ counted, published }) => counted !== published);
  if (wrong) {
    const published = `${grouped(wrong.published ?? 0n)} (OEIS ${wrong.name})`;
    return { agrees: false, sentence: `This differs from the published count, ${published}. Do not rely on it.` };
  }
  return {
    agrees: true,
    sentence: `Equals the published count (OEIS ${compared.map(({ name }) => name).join(', ')}).`,
  };
}
