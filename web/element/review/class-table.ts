import { html, type PropertyValues, type TemplateResult } from 'lit';
import { NQueensError } from '../../engine/errors.ts';
import type { Goal } from '../../engine/review/goals.ts';
import type { Reviewer } from '../../engine/review/review.ts';
import { counted } from '../../formats/quantities.ts';
import { summaryOf } from '../../formats/review-words.ts';
import { download } from '../common/files.ts';
import { icon, icons } from '../common/icons.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { textOf } from '../transfer/offers.ts';
import { classCsv, type Mark } from './class-csv.ts';
import { asRefusal, fireOutcome } from './outcome.ts';

/** A verdict for each of many files. All are judged by one goal, and the board is counted once. */
export class ClassTable extends InnerElement {
  static override properties = { reviewer: {}, files: {}, goal: {}, unique: {} };

  declare host: Host;
  declare reviewer: Reviewer;
  declare files: File[];
  declare goal: Goal | undefined;
  declare unique: boolean;
  declare open: (file: File) => void;

  readonly #job = new Job(this);
  #marks: Mark[] = [];

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.size === 0) return;
    const { reviewer, files, goal, unique } = this;
    const marks: Mark[] = [];
    this.#marks = marks;
    const work = async (signal: AbortSignal): Promise<void> => {
      for (const file of files.slice(marks.length)) {
        const outcome = await textOf(file)
          .then((text) => reviewer.review(text, { goal, unique, signal }))
          .catch(asRefusal);
        signal.throwIfAborted();
        marks.push({ name: file.name, outcome });
        fireOutcome(this.host, outcome, file.name);
        this.requestUpdate();
      }
    };
    this.#job.start(work, { asked: true });
  }

  #renderRow(file: File, mark: Mark | undefined): TemplateResult {
    const { verdict = '…', tallies = '', clue = '' } = mark ? summaryOf(mark.outcome) : {};
    // The button is there for the keyboard. Its click reaches the row.
    return html`<tr @click=${() => this.open(file)}>
      <th scope="row"><button class="link">${file.name}</button></th>
      <td class=${verdict}>${verdict}</td><td>${tallies}</td><td>${clue}</td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const { files } = this;
    const marks = this.#marks;
    const isDone = marks.length === files.length;
    const right = marks.filter(({ outcome }) => !(outcome instanceof NQueensError) && outcome.correct).length;
    const save = (): void => download('marks.csv', classCsv(marks));
    return html`<div class="row">
        <p class="headline grow" part="verdict" role="status" aria-busy=${!isDone}>
          ${isDone ? `${right} of ${counted(files.length, 'file')} ${right === 1 ? 'is' : 'are'} correct.` : `Marking ${counted(files.length, 'file')}…`}</p>
        <button part="button" ?disabled=${!isDone} @click=${save}>${icon(icons.download)}Save as CSV</button>
      </div>
      ${this.#job.status('Marking')}
      <table>
        <thead><tr><th>File</th><th>Verdict</th><th>Tallies</th><th>First clue</th></tr></thead>
        <tbody>${files.map((file, index) => this.#renderRow(file, marks[index]))}</tbody>
      </table>`;
  }
}

customElements.define('nq-class-table', ClassTable);
