import { sameBoard, type View } from '../../formats/view.ts';
import type { Host } from '../common/mode-element.ts';
import { type Position, resumed } from './position.ts';

// In listed squares, over all the positions that can be gone back to.
const capacity = 20_000_000;
const leastWeight = 2000;

function weightOf({ queens, blocked, moves, crosses, columns }: Position): number {
  return leastWeight + queens.length + blocked.length + moves.length + crosses.length + (columns?.length ?? 0) / 2;
}

/** The positions of one element, for undo and redo. Every change of position goes through it to the host. */
export class History {
  readonly #host: Host;
  readonly #past: Position[] = [];
  #future: Position[] = [];
  #present: Position | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** There is one once `follow` has been called. */
  get present(): Position {
    return this.#present as Position;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Catches up with a view. A change that the reader made elsewhere, such as a new size, is a step like any other. */
  follow(view: View): void {
    if (!this.#isAt(view)) this.#record(this.#resume(view));
  }

  /** For a view that a script or a link has set. Another position is a new question, with nothing to undo. */
  restart(view: View): void {
    if (this.#isAt(view)) return;
    this.#past.length = this.#future.length = 0;
    this.#present = this.#resume(view);
  }

  #isAt(view: View): boolean {
    const present = this.#present;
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
    this.#show(this.#record(position), newPuzzle);
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Position[], to: Position[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.present);
    this.#present = position;
    this.#show(position);
  }

  #record(position: Position): Position {
    if (this.#present) this.#past.push(this.#present);
    let weight = 0;
    const lastDropped = this.#past.findLastIndex((past) => {
      weight += weightOf(past);
      return weight > capacity;
    });
    this.#past.splice(0, lastDropped + 1);
    this.#future = [];
    this.#present = position;
    return position;
  }

  #show({ n, queens, blocked, moves, authors, crosses }: Position, newPuzzle?: Partial<View>): void {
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
