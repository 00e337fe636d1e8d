// One entry of the list of saved counts.
import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import { describeCount, describeShard, type SavedCount, wholeCount } from '../../engine/saved-count/state.ts';
import { compareWithPublished } from '../../formats/published.ts';
import { counted, duration, percent } from '../../formats/quantities.ts';
import type { Entry } from './entries.ts';
import type { Listed } from './keeper.ts';

const maxMissingLinks = 256;
const icons = { Download: 'M12 4v11M7 11l5 5 5-5M5 20h14', Delete: 'M5 7h14M10 4h4M7 7l1 13h8l1-13' };

export interface EntryActions {
  linkTo(count: SavedCount): string;
  /** The link to this count was clicked. */
  visit(count: SavedCount, event: MouseEvent): void;
  download(part: Listed): void;
  /** `name` is for the question that comes first. */
  delete(parts: Listed[], name: string): void;
}

function link(count: SavedCount, text: string, actions: EntryActions): TemplateResult {
  return html`<a href=${actions.linkTo(count)} @click=${(event: MouseEvent) => actions.visit(count, event)}>${text}</a>`;
}

function stateOf({ saved, fault, running }: Listed): string {
  if (!saved) return fault ?? '';
  const [fraction, total] = [NQueens.fractionDone(saved), NQueens.totalOf(saved)];
  const state = total !== null ? counted(total, 'solution') : fraction === 1 ? 'Done' : `${percent(fraction)} done`;
  const where = fraction < 1 && running === 'elsewhere' ? '. Running in another tab' : '';
  return `${state}, in ${duration(saved.seconds)}${where}${fault ? '. Not saved: download it to keep it' : ''}`;
}

/** On a phone only its icon shows. */
function button(label: keyof typeof icons, press: () => void): TemplateResult {
  return html`<button type="button" name=${label.toLowerCase()} aria-label=${label} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icons[label]}></path></svg><span>${label}</span></button>`;
}

function deleteButton(parts: Listed[], name: string, actions: EntryActions): TemplateResult {
  return button('Delete', () => actions.delete(parts, name));
}

function partRow(part: Listed, title: string, actions: EntryActions): TemplateResult {
  const { saved } = part;
  return html`<div class="count-row">
    ${saved ? link(saved, title, actions) : nothing} <span>${stateOf(part)}</span>
    <div>
      ${button('Download', () => actions.download(part))}
      ${deleteButton([part], saved ? `the saved count of ${describeShard(saved)}` : 'this saved count', actions)}
    </div>
  </div>`;
}

/** Whether the total equals the published one, where there is one. */
function comparison({ whole, total }: Entry): TemplateResult | typeof nothing {
  if (!whole || total === null) return nothing;
  const compared = compareWithPublished(whole.problem, whole.unique ? { classes: total } : { all: total });
  return compared ? html`<p class=${compared.agrees ? 'advice' : 'fault'}>${compared.sentence}</p>` : nothing;
}

/** What stands between the shards and their total, with a link to each shard that is left to count. */
function remaining({ faults }: Entry, whole: SavedCount, actions: EntryActions): unknown[] {
  return faults.map(({ kind, message, shards }) => {
    // An unfinished shard has a row of its own among the parts.
    if (kind === 'unfinished') return nothing;
    if (kind !== 'missing') return html`<p class="fault">${message}</p>`;
    const links = shards
      .slice(0, maxMissingLinks)
      .map((shard) => html`${link({ ...whole, shard }, `Shard ${shard}`, actions)} `);
    const more = shards.length > links.length ? `and ${grouped(shards.length - links.length)} more` : '';
    return html`<p class="missing">${message} ${links} ${more}</p>`;
  });
}

function shardsView(entry: Entry, whole: SavedCount, actions: EntryActions): TemplateResult {
  const { parts, total } = entry;
  const name = describeCount(whole);
  const seconds = parts.reduce((sum, { saved }) => sum + (saved?.seconds ?? 0), 0);
  const done = parts.filter(({ saved }) => saved && NQueens.fractionDone(saved) === 1).length;
  const state = total === null ? `${counted(done, 'shard')} done` : counted(total, 'solution');
  const row = (part: Listed): TemplateResult =>
    partRow(part, part.saved?.shard === wholeCount ? 'Unsplit' : `Shard ${part.saved?.shard}`, actions);
  return html`<div class="count-row">
      ${link(whole, name, actions)} <span>${state}, in ${duration(seconds)}</span>
      <div>${deleteButton(parts, `all that is saved of ${name}`, actions)}</div>
    </div>
    ${comparison(entry)} ${remaining(entry, whole, actions)}
    <div class="count-parts">${parts.map(row)}</div>`;
}

export function entryView(entry: Entry, actions: EntryActions): TemplateResult {
  const { whole, parts } = entry;
  if (whole && parts.some(({ saved }) => saved?.shard !== wholeCount)) {
    return html`<li>${shardsView(entry, whole, actions)}</li>`;
  }
  return html`<li>${partRow(parts[0] as Listed, whole ? describeCount(whole) : '', actions)} ${comparison(entry)}</li>`;
}
