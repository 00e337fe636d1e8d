import { html, nothing, type TemplateResult } from 'lit';
import { type SavedCount, shardName } from '../../engine/saved-count/state.ts';
import { roughDuration } from '../../formats/quantities.ts';
import { readWhole } from '../../formats/view.ts';
import '../common/copy-button.ts';
import { InnerElement } from '../common/inner-element.ts';
import { numberField } from '../common/number-field.ts';
import type { CountKeeper } from './count-keeper.ts';

// More links than this are work for a script, and the command.
const maxParts = 256;

/** "Split this count": a link to each of its shards. */
export class CountSplit extends InnerElement {
  static override properties = { count: {}, seconds: {}, theme: {}, open: { state: true }, parts: { state: true } };

  declare keeper: CountKeeper;
  declare count: SavedCount;
  /** How long the whole count takes on this device. */
  declare seconds: number;
  /** The links carry it. */
  declare theme: string | null;
  declare open: boolean;
  declare parts: number;

  constructor() {
    super();
    this.parts = 4;
  }

  #renderLinks(): TemplateResult {
    const { keeper, count, parts } = this;
    const choose = (text: string): void => {
      this.parts = Number(readWhole('The number of parts', text, 2, maxParts));
    };
    const shards = Array.from({ length: parts }, (_, index) => {
      const shard = shardName({ index: index + 1, of: parts });
      return { shard, link: keeper.linkTo({ ...count, shard }) };
    });
    const allLinks = (): string => shards.map(({ link }) => link).join('\n');
    return html`<div class="stack">
      <div class="row">
        Into ${numberField('Number of parts', `${parts}`, choose)}
        <span class="grow">parts, each taking ${roughDuration(this.seconds / parts).toLowerCase()} here</span>
      </div>
      <p class="note">Open each link on a computer of its own. Drop the files that they give on this page, and they add up.
        ${keeper.hasLocalLinks ? 'These links work only on this computer, until the site is online.' : nothing}</p>
      <ol class="shards">${shards.map(
        ({ shard, link }) =>
          html`<li class="row"><a class="grow" href=${link}>Shard ${shard}</a><nq-copy label="Copy link" .text=${() => link}></nq-copy></li>`,
      )}</ol>
      <div class="row"><nq-copy label="Copy all ${parts} links" .text=${allLinks}></nq-copy></div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const onToggle = ({ target }: Event): void => {
      this.open = (target as HTMLDetailsElement).open;
    };
    return html`<details @toggle=${onToggle}><summary>Split this count</summary>${this.open ? this.#renderLinks() : nothing}</details>`;
  }
}

customElements.define('nq-split', CountSplit);
