// The two ways from Solve into the other modes.
import { html, nothing, type TemplateResult } from 'lit';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { isEmpty, type Square } from '../../engine/problem.ts';
import { defaultView, placeIn, type View } from '../../formats/view.ts';
import { icon, icons } from '../common/icons.ts';
import type { Host } from '../common/mode-element.ts';
import type { NQueensElement } from '../public.ts';
import { occupantOf, resumed } from '../puzzle/position.ts';

// On this board the search backtracks often, and still comes to a solution within seconds.
const watchedSize = 6;
const pointer = 'M5 4l14 6-6 3-3 6z';

/** Opens Puzzle on the same board. A `square` gets the first queen, unless a game is under way. */
export function tryIt(host: Host, view: View, square?: Square): void {
  const starts = square && view.moves.length === 0 && !occupantOf(resumed(view, [], view.crosses), square);
  host.change({ ...placeIn(defaultView), mode: 'puzzle', ...(starts && { moves: [square] }) });
}

export function waysOn(host: Host, view: View): TemplateResult {
  // A change of size would clear what a person has put on the board.
  const isBlank = isEmpty(view) && view.moves.length + view.crosses.length === 0;
  const n = isBlank ? Math.min(view.n, watchedSize) : view.n;
  const watch = (): void => {
    host.change({ ...placeIn(defaultView), mode: 'learn', n });
    (host.element as NQueensElement).play();
  };
  const watching = html`<div>
    <button part="button" class="primary" @click=${watch}>${icon(icons.play)}Watch the search</button>
    <p class="note">See each step, on ${n === view.n ? 'this board' : `a board of ${n} × ${n}`}</p>
  </div>`;
  return html`<div class="ways">
    ${n <= limits.traceSize ? watching : nothing}
    <div>
      <button part="button" @click=${() => tryIt(host, view)}>${icon(pointer)}Try it yourself</button>
      <p class="note">${view.n === 1 ? 'Place one queen' : `Place ${grouped(view.n)} queens so that no two attack`}</p>
    </div>
  </div>`;
}
