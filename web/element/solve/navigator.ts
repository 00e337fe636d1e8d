import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import { writeColumns } from '../../formats/boards/write.ts';
import { icon, iconButton, icons } from '../common/icons.ts';
import { numberField } from '../common/number-field.ts';

const maxColumnsShown = 200;

export interface Navigation {
  solution: Int32Array | undefined;
  /** From 1; undefined where the solution on show has no number. */
  number: bigint | undefined;
  /** Whether the board's solutions can be numbered at all. */
  numbered: boolean;
  total: bigint | undefined;
  seed: number | undefined;
  go(text: string): void;
  goRandom(): void;
}

function stepper({ number, total, go }: Navigation): TemplateResult {
  const at = number ?? 0n;
  const previous = total !== undefined && at > total ? total : at - 1n;
  const hasNext = total === undefined || at < total;
  return html`<div class="row grow which">
      <span class="roomy" aria-hidden="true">Solution</span>
      ${numberField('Solution number', number === undefined ? '' : grouped(number), go)}
      ${total === undefined ? nothing : html`<span class="note roomy">of ${grouped(total)}</span>`}
    </div>
    ${iconButton('Previous solution', icons.previous, () => go(String(previous)), at > 1n)}
    <button part="button" aria-label="Next solution" aria-disabled=${!hasNext}
      @click=${() => hasNext && go(String(at + 1n))}>Next${icon(icons.next)}</button>`;
}

/** Which solution is on show, and the buttons that lead to others. */
export function navigation(place: Navigation): TemplateResult {
  const { solution, number, numbered, seed, goRandom } = place;
  const seeded = number === undefined && seed !== undefined ? `A random solution, from seed ${seed}.` : '';
  const unnumbered = html`<p class="grow note">${seeded || 'One of the solutions.'}</p>`;
  return html`<div class="stack navigator" part="controls">
    <div class="row">
      ${numbered ? stepper(place) : unnumbered}
      <button part="button" @click=${goRandom}>${icon(icons.random)}Random</button>
    </div>
    ${numbered && seeded ? html`<p class="note">${seeded}</p>` : nothing}
    <code class="columns roomy" title="The column of each row's queen">${solution && writeColumns(solution.subarray(0, maxColumnsShown))}</code>
  </div>`;
}
