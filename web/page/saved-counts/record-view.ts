// One entry of the list of saved counts.
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../element/common/files.ts';
import { icon, icons } from '../../element/common/icons.ts';
import { grouped } from '../../engine/numbers.ts';
import {
  type CountName,
  describeCount,
  fractionDone,
  solutionsOf,
  wholeCount,
} from '../../engine/saved-count/state.ts';
import { countFileName } from '../../formats/count-file.ts';
import { compareWithPublished } from '../../formats/published.ts';
import { counted, duration, percent } from '../../formats/quantities.ts';
import type { CountRecord } from './record.ts';
import { linkTo } from './split.ts';
import type { Piece } from './store.ts';

const maxMissingLinks = 256;
const bin = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';

/** `name` is for the question that comes first. */
type Delete = (pieces: Piece[], name: string) => void;

function link(count: CountName, text: string): TemplateResult {
  return html`<a href=${linkTo(count)}>${text}</a>`;
}

function stateOf(saved: CountRecord['whole'], pieces: Piece[], result?: string): string {
  const fault = pieces.find((piece) => piece.fault)?.fault;
  if (!saved) return fault ?? '';
  const fraction = fractionDone(saved);
  const state = result ?? (fraction === 1 ? 'Done' : `${percent(fraction)} done`);
  const where = fraction < 1 && pieces.some(({ running }) => running === 'elsewhere') ? '. Running in another tab' : '';
  return `${state}, in ${duration(saved.seconds)}${where}${fault ? '. Not saved: download it to keep it' : ''}`;
}

/** A line of the list. A single piece can be downloaded, and one that runs cannot be deleted. */
function row(title: unknown, state: string, pieces: Piece[], name: string, remove: Delete): TemplateResult {
  const [{ saved, text }] = pieces as [Piece];
  const save = (): void =>
    download(saved ? countFileName(saved) : 'count.json', new Blob([text], { type: 'application/json' }));
  const runs = pieces.some(({ running }) => running);
  return html`<div class="count-row">${title} <span>${state}</span>
    ${pieces.length > 1 ? nothing : html`<button name="download" title="Download" aria-label="Download ${name}" @click=${save}>${icon(icons.download)}</button>`}
    <button name="delete" title=${runs ? 'Stop the count to delete it' : 'Delete'} aria-label="Delete ${name}" ?disabled=${runs}
      @click=${() => remove(pieces, name)}>${icon(bin)}</button>
  </div>`;
}

export function recordView(record: CountRecord, remove: Delete): TemplateResult {
  const { whole, pieces, shards, classes, missing, faults } = record;
  if (!whole) return html`<li>${row(nothing, stateOf(whole, pieces), pieces, 'this saved count', remove)}</li>`;
  const name = describeCount({ ...whole, unique: false });
  const total = solutionsOf(whole);
  const upToSymmetry = classes === undefined ? '' : `, ${grouped(classes)} up to symmetry`;
  const result = total === undefined ? undefined : counted(total, 'solution') + upToSymmetry;
  const compared = compareWithPublished(whole.problem, { all: total, classes });
  // New shards are of the same kind as the others, so that the command can merge their files too.
  const unique = shards.some((shard) => shard.unique);
  const missingLinks = missing.map(
    ({ message, shards }) => html`<p class="missing">${message}
      ${shards.slice(0, maxMissingLinks).map((shard) => html`${link({ ...whole, unique, shard }, shard)} `)}
      ${shards.length > maxMissingLinks ? `and ${grouped(shards.length - maxMissingLinks)} more` : ''}</p>`,
  );
  const pieceRow = (piece: Piece): TemplateResult => {
    const { saved = whole } = piece;
    const title = `${saved.shard === wholeCount ? 'Unsplit' : `Shard ${saved.shard}`}${saved.unique ? ', up to symmetry' : ''}`;
    return row(link(saved, title), stateOf(saved, [piece]), [piece], `“${title}” of ${name}`, remove);
  };
  return html`<li>
    ${row(link(whole, name), stateOf(whole, pieces, result), pieces, `all that is saved of ${name}`, remove)}
    ${compared ? html`<p class=${compared.agrees ? 'advice' : 'fault'}>${compared.sentence}</p>` : nothing}
    ${faults.map((fault) => html`<p class="fault">${fault}</p>`)} ${missingLinks}
    ${shards.length > 0 || pieces.length > 1 ? html`<div class="count-parts">${pieces.map(pieceRow)}</div>` : nothing}
  </li>`;
}
