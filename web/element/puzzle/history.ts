import { sameBoard, type View } from '../../formats/view.ts';
import type { Host } from '../common/mode-element.ts';
import { type Position, resumed } from './position.ts';

// Undo holds this many listed squares in all, and counts at least `leastWeight` for each position.
const capacity = 20_000_000;
const leastWeight = 2000;

function weightOf({ queens, blocked, moves, crosses, columns }: Position): number {
  return leastWeight + queens.length + blocked.length + moves.length + crosses.length + (columns?.length ?? 0) / 2;
}

/** The positions of one element, for undo and redo. Every change of position goes through it to the host. */
export class History {
  readonly #host: Host;
  /** Oldest first. Those after the present one have been undone. */
  #positions: Position[] = [];
  #at = -1;

  constructor(host: Host) {
    this.#host = host;
  }

  /** There is one once `follow` has been called. */
  get present(): Position {
    return this.#positions[this.#at] as Position;
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#positions.length - 1;
  }

  /** Catches up with a view. A change that the reader made elsewhere, such as a new size, is a step like any other. */
  follow(view: View): void {
    if (!this.#isAt(view)) this.#record(this.#resume(view));
  }

  /** For a view that a script or a link has set. Another position is a new question, with nothing to undo. */
  restart(view: View): void {
    if (!this.#isAt(view)) [this.#positions, this.#at] = [[this.#resume(view)], 0];
  }

  #isAt(view: View): boolean {
    const present = this.#positions[this.#at];
    return present?.moves === view.moves && present.crosses === view.crosses && sameBoard(present, view);
  }

  /** A link does not say which of its moves Complete made, so that is remembered for a reload. */
  #resume(view: View): Position {
    const position = resumed(view, view.moves, view.crosses);
    const [moves, marks = ''] = this.#host.memory().read('completion')?.split(';') ?? [];
    if (!moves || moves !== String(view.moves)) return position;
    return { ...position, authors: Array.from(marks, (mark) => (mark === '1' ? 'completion' : 'given')) };
  }

  /** A move replaces the page's address; a new puzzle, given with the rest of its view, adds to the browser's history. */
  go(position: Position, newPuzzle?: Partial<View>): void {
    this.#record(position);
    this.#show(this.#at, newPuzzle);
  }

  undo(): void {
    if (this.canUndo) this.#show(this.#at - 1);
  }

  redo(): void {
    if (this.canRedo) this.#show(this.#at + 1);
  }

  #record(position: Position): void {
    const past = this.#positions.slice(0, this.#at + 1);
    let weight = 0;
    const lastDropped = past.findLastIndex((earlier) => {
      weight += weightOf(earlier);
      return weight > capacity;
    });
    this.#positions = [...past.slice(lastDropped + 1), position];
    this.#at = this.#positions.length - 1;
  }

  #show(at: number, newPuzzle?: Partial<View>): void {
    this.#at = at;
    const { n, queens, blocked, moves, authors, crosses } = this.present;
    const marks = authors.map((author) => Number(author === 'completion')).join('');
    if (marks.includes('1')) this.#host.memory().write('completion', `${moves};${marks}`);
    this.#host.change({ ...newPuzzle, n, queens, blocked, moves, crosses }, { replace: !newPuzzle });
  }
}

const histories = new WeakMap<Host, History>();

/** It outlives the mode, so that a look at Solve loses no undo. */
export function historyOf(host: Host): History {
  const history = histories.get(host) ?? new History(host);
  histories.set(host, history);
  return history;
}
