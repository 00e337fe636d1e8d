import type { PropertyValues } from 'lit';
import type { Board } from '../../engine/problem.ts';
import { whyUnsolvable } from '../../engine/puzzle.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { reasonSentence } from './sentences.ts';

/** `<nq-reason .host .board>`: says why a board that is known to have no solution has none. */
export class ReasonElement extends InnerElement {
  static override properties = { board: {} };

  declare host: Host;
  declare board: Board;
  readonly #job = new Job(this);
  #sentence = '';

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('board')) return;
    this.#sentence = '';
    this.#job.start(async (signal) => {
      const reason = await whyUnsolvable(this.board, { signal });
      signal.throwIfAborted();
      this.#sentence = reasonSentence(reason);
    });
  }

  protected override render(): string {
    return this.#sentence;
  }
}

customElements.define('nq-reason', ReasonElement);
