import { html, nothing, type TemplateResult } from 'lit';
import '../../element/common/copy-button.ts';
import { InnerElement } from '../../element/common/inner-element.ts';
import { numberField } from '../../element/common/number-field.ts';
import { type CountName, countKey, readShard, shardName, wholeCount } from '../../engine/saved-count/state.ts';
import { writeLink } from '../../formats/link.ts';
import { roughDuration } from '../../formats/quantities.ts';
import { defaultView, readWhole, writeView } from '../../formats/view.ts';
import { habits } from '../habits.ts';
import { isLocal } from '../share/snippets.ts';

// More links than this are work for a script, and the command.
const maxParts = 256;
const usualParts = 4;

export function linkTo({ problem, unique, shard }: CountName): string {
  const share = shard === wholeCount ? {} : { unique, shard };
  return writeLink(location.href, writeView({ ...defaultView, ...problem, ...share }));
}

/** A button that unfolds a link to each of a count's shards. It stands in the element's count card. */
class CountSplit extends InnerElement {
  static override properties = { count: {}, seconds: {}, open: { state: true }, chosen: { state: true } };

  declare count: CountName;
  /** The name of one of its saved shards. */
  declare savedShard: string | undefined;
  /** How long the whole count takes on this device. */
  declare seconds: number;
  declare open: boolean;
  declare chosen: number | undefined;

  #renderLinks(): TemplateResult {
    const { count, savedShard } = this;
    const name = `parts ${countKey(count)}`;
    const lastParts = Number(habits.read(name)) || (savedShard ? readShard(savedShard).of : usualParts);
    const parts = this.chosen ?? Math.min(lastParts, maxParts);
    const choose = (text: string): void => {
      this.chosen = Number(readWhole('The number of parts', text, 2, maxParts));
      habits.write(name, `${this.chosen}`);
    };
    const shards = Array.from({ length: parts }, (_, index) => {
      const shard = shardName({ index: index + 1, of: parts });
      return { shard, link: linkTo({ ...count, shard }) };
    });
    const allLinks = (): string => shards.map(({ link }) => link).join('\n');
    return html`<div class="stack card">
      <div class="row">
        Into ${numberField('Number of parts', `${parts}`, choose)}
        <span class="grow">parts, each taking ${roughDuration(this.seconds / parts).toLowerCase()} here</span>
      </div>
      <p class="note">Open each link on a computer of its own. Drop the files that they give on this page, and they add up.
        ${isLocal(new URL(location.href)) ? 'These links work only on this computer, until the site is online.' : nothing}</p>
      <ol class="shards">${shards.map(
        ({ shard, link }) =>
          html`<li class="row"><a class="grow" href=${link}>Shard ${shard}</a><nq-copy label="Copy link" .text=${() => link}></nq-copy></li>`,
      )}</ol>
      <div class="row"><nq-copy label="Copy all ${parts} links" .text=${allLinks}></nq-copy></div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const toggle = (): void => {
      this.open = !this.open;
    };
    return html`<button part="button" class="quiet" aria-expanded=${Boolean(this.open)} @click=${toggle}>Split…</button>
      ${this.open ? this.#renderLinks() : nothing}`;
  }
}

customElements.define('nq-split', CountSplit);
