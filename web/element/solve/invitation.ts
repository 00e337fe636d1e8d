import { html, nothing, type TemplateResult } from 'lit';
import type { Square } from '../../engine/problem.ts';
import { isHidden } from '../../formats/panels.ts';
import type { BoardPress } from '../board/board-element.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { occupantOf, resumed } from '../puzzle/position.ts';

/**
 * People press Solve's board because they want to play. A tap on an empty square takes them to Puzzle, with a queen on
 * it. A tap on a queen still shows her attacks, and brings up a button that leads there; so does a click on an
 * empty square. So does any tap during long work, which a stray touch must not end.
 */
export class Invitation {
  readonly #mode: ModeElement;
  readonly #isBusy: () => boolean;
  #shown = false;

  constructor(mode: ModeElement, isBusy: () => boolean) {
    this.#mode = mode;
    this.#isBusy = isBusy;
  }

  /** Without the header, an author has chosen the mode, and there would be no way back. */
  get #allowed(): boolean {
    return !isHidden(this.#mode.view, 'header');
  }

  readonly onPress = ({ square, onQueen, byTouch }: BoardPress): void => {
    if (!this.#allowed) return;
    if (byTouch && !onQueen && !this.#isBusy()) this.#play(square);
    else if (byTouch || !onQueen) this.#shown = true;
    this.#mode.requestUpdate();
  };

  render(): TemplateResult | typeof nothing {
    if (!this.#shown || !this.#allowed) return nothing;
    return html`<div class="row">
      <span class="note grow">Would you rather place the queens yourself?</span>
      <button part="button" class="primary" @click=${() => this.#play()}>Play</button>
    </div>`;
  }

  #play(square?: Square): void {
    const { host, view } = this.#mode;
    // A game that is under way is left as it is.
    const starts = square && view.moves.length === 0 && !occupantOf(resumed(view, [], view.crosses), square);
    const place = { solution: undefined, seed: undefined, unique: false, shard: undefined };
    host.change({ ...place, mode: 'puzzle', ...(starts && { moves: [square] }) });
  }
}
