// Which lines became boards, and the way to have them read in another form.
import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import type { OutputForm, Review } from '../../engine/review/result.ts';
import { counted } from '../../formats/quantities.ts';
import { formNames } from '../../formats/review-words.ts';
import { skippedLines } from '../transfer/skipped-lines.ts';

const mostRunsShown = 4;

/** "lines 2–9, 11–18 and 20–27". */
function linesInWords(runs: Review['boardLines']): string {
  const shown = runs
    .slice(0, mostRunsShown)
    .map(([first, last]) => (first === last ? grouped(first) : `${grouped(first)}–${grouped(last)}`));
  const isOne = runs.length === 1 && runs[0]?.[0] === runs[0]?.[1];
  return `line${isOne ? '' : 's'} ${shown.join(', ')}${runs.length > mostRunsShown ? ' and so on' : ''}`;
}

/** Without a form, `choose` asks for the reader's own choice again. */
export function formChooser(chosen: OutputForm | undefined, choose: (form?: OutputForm) => void): TemplateResult {
  const onChange = ({ target }: Event): void =>
    choose(((target as HTMLSelectElement).value as OutputForm) || undefined);
  const option = ([form, name]: [string, string]): TemplateResult =>
    html`<option value=${form} .selected=${form === (chosen ?? '')}>${name}</option>`;
  return html`<label class="note">Read as
    <select part="field" @change=${onChange}>${Object.entries({ '': 'What fits best', ...formNames }).map(option)}</select></label>`;
}

export function howRead({ boards, boardLines, reading, skipped }: Review, chooser: unknown): TemplateResult {
  const read =
    boards > 0
      ? `${counted(boards, 'board')} on ${linesInWords(boardLines)}, read as ${reading}.`
      : 'No line was read as a board.';
  return html`<div class="row how-read"><p class="note grow">${read}</p>${boards + skipped.count > 0 ? chooser : nothing}</div>
    ${skippedLines(skipped)}`;
}
