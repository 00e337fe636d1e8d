// The ways into and out of "Check my program", which stands in place of the mode while `open` lists `review`.
import { html, nothing, type TemplateResult } from 'lit';
import { isHidden } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';
import type { Host } from '../common/mode-element.ts';

/** The change to the view that opens or closes it. */
export function withReview({ open }: View, reviewing: boolean): Partial<View> {
  const others = open.filter((panel) => panel !== 'review');
  return { open: reviewing ? [...others, 'review'] : others };
}

export function reviewButton(host: Host, view: View): TemplateResult | typeof nothing {
  if (isHidden(view, 'review')) return nothing;
  const open = (): void => host.change({ ...withReview(view, true), autoplay: false });
  return html`<button class="to-review" part="button" @click=${open}>Check my program</button>`;
}
