// The results for all the boards of a text, in one line.
import { grouped } from '../../engine/numbers.ts';
import type { ReadBoard } from '../../formats/boards/reading.ts';
import type { Outcome } from './outcomes.ts';

// Beyond this size, a text holds too few boards for repeats to go unnoticed.
const largestCompared = 64;

export class ImportSummary {
  readonly #counts = { valid: 0, invalid: 0, solvable: 0, unsolvable: 0, undecided: 0 };
  readonly #seen = new Set<string>();
  #repeats = 0;

  get faulty(): number {
    return this.#counts.invalid + this.#counts.unsolvable;
  }

  /** `earlier` is the outcome that this one replaces. */
  add(board: ReadBoard, { kind }: Outcome, earlier?: Outcome): void {
    if (earlier) this.#counts[earlier.kind]--;
    this.#counts[kind]++;
    if (kind !== 'valid' || board.n > largestCompared) return;
    const key = String.fromCharCode(...board.queens);
    if (this.#seen.has(key)) this.#repeats++;
    this.#seen.add(key);
  }

  /** "91 valid, 1 not a solution". */
  words(boards: number): string {
    const { valid, invalid, solvable, unsolvable, undecided } = this.#counts;
    const repeats = this.#repeats > 0 ? ` (${grouped(this.#repeats)} repeated)` : '';
    const parts: [number, string][] = [
      [valid, `valid${repeats}`],
      [invalid, invalid === 1 ? 'not a solution' : 'not solutions'],
      [solvable, 'solvable'],
      [unsolvable, 'with no solution'],
      [undecided, 'not decided'],
      [boards - valid - invalid - solvable - unsolvable - undecided, 'to go'],
    ];
    return parts.flatMap(([count, words]) => (count > 0 ? `${grouped(count)} ${words}` : [])).join(', ');
  }
}
