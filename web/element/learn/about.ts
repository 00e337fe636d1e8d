// The method in words.
import { html, nothing, type TemplateResult } from 'lit';
import { isHidden } from '../../formats/panels.ts';
import { resized, type View } from '../../formats/view.ts';
import { catalogue } from '../../methods/index.ts';
import type { Host } from '../common/mode-element.ts';

const largestEasySize = 8;
const smallSize = 6;

/** Only a reader who may choose N gets the offer. */
export function smallBoardOffer(host: Host, view: View): unknown {
  if (view.n <= largestEasySize || isHidden(view, 'header')) return nothing;
  return html`<button class="small-board" part="button" @click=${() => host.change(resized(view, smallSize))}>Try a small board</button>`;
}

/** Before the first step it `leads`, in the room that the tree will take. */
export function aboutOf(host: Host, view: View, leads: boolean): TemplateResult {
  const { idea, cost } = catalogue[view.method];
  return html`<div class="about ${leads ? 'idea' : ''}" part="about">
    ${smallBoardOffer(host, view)}<h2>The idea</h2><p>${idea}</p><p class="note">${cost}</p>
  </div>`;
}
