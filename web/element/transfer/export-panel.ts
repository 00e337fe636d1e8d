import { html, nothing, type TemplateResult } from 'lit';
import { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { writeColumnsInWorker } from '../../formats/boards/in-worker.ts';
import { type BoardFormat, writeBoard, writeColumns } from '../../formats/boards/write.ts';
import type { View } from '../../formats/view.ts';
import { appearanceOf } from '../board/appearance.ts';
import { boardFile } from '../board/picture.ts';
import { asPlayed, hasOwnMarks, type Position, puzzleOf } from '../puzzle/position.ts';
import { plainScene } from '../puzzle/puzzle-scene.ts';
import '../common/copy-button.ts';
import { download } from '../common/files.ts';
import { icon, icons } from '../common/icons.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';

type FileKind = 'Text' | 'SVG' | 'PNG';

const formats: Record<BoardFormat, string> = { grid: 'Grid', columns: 'Columns', chess: 'Chess', json: 'JSON' };
const largestShown = 200;
const largestCopied = 100_000;

function textOf(position: Position, format: BoardFormat): string {
  const { n, columns } = position;
  const played = asPlayed(position);
  if (!columns) return writeBoard(played, format);
  if (format === 'columns') return writeColumns(columns);
  if (n > limits.listedSquares) {
    throw new NQueensError(
      'limit',
      `Above N = ${grouped(limits.listedSquares)}, only a list of columns can be written.`,
    );
  }
  return writeBoard({ ...played, queens: Array.from(columns, (column, row): Square => [row, column]) }, format);
}

/** The board as text or as a picture, with or without what was added to it. */
export class ExportPanel extends InnerElement {
  static override properties = {
    view: {},
    position: {},
    bare: { state: true },
    chosen: { state: true },
  };

  declare host: Host;
  declare view: View;
  declare position: Position;
  /** Whether to leave out the player's moves, or the solution on show. */
  declare bare: boolean;
  declare chosen: BoardFormat | undefined;

  readonly #job = new Job(this);

  get #exported(): Position {
    return this.bare ? puzzleOf(this.position) : this.position;
  }

  get #name(): string {
    return `queens-${this.position.n}`;
  }

  get #format(): BoardFormat {
    const { n, blocked, crosses, columns } = this.#exported;
    return (
      this.chosen ?? (n <= largestShown ? 'grid' : !columns && blocked.length + crosses.length ? 'json' : 'columns')
    );
  }

  async #file(kind: FileKind, signal: AbortSignal): Promise<[extension: string, content: Blob]> {
    const [position, format] = [this.#exported, this.#format];
    if (kind === 'Text') {
      const columns = format === 'columns' && position.columns;
      const text = columns ? await writeColumnsInWorker(columns, { signal }) : textOf(position, format);
      return [format === 'json' ? 'json' : 'txt', new Blob([text], { type: 'text/plain' })];
    }
    const board = { ...plainScene(position), ...appearanceOf(this.view) };
    const extension = kind === 'SVG' ? 'svg' : 'png';
    return [extension, await boardFile(board, extension, this)];
  }

  #saveButton(kind: FileKind): TemplateResult {
    const save = async (signal: AbortSignal): Promise<void> => {
      const [extension, content] = await this.#file(kind, signal);
      signal.throwIfAborted();
      download(`${this.#name}.${extension}`, content);
    };
    const press = ({ currentTarget }: Event): void =>
      this.#job.start(save, { asked: true, control: currentTarget as Element });
    return html`<button part="button" aria-label="Download ${kind}" @click=${press}>${icon(icons.download)}${kind}</button>`;
  }

  #renderText(): TemplateResult {
    const { n, columns, blocked } = this.#exported;
    const isList = this.#format === 'columns';
    if (n > (isList ? largestCopied : largestShown)) return this.#renderFiles(this.#saveButton('Text'));
    try {
      const text = textOf(this.#exported, this.#format);
      const area = html`<textarea class="text" rows=${isList ? 2 : Math.min(n, 8)} wrap="off" readonly aria-label="The board as text" .value=${text}></textarea>`;
      return html`${n <= largestShown ? area : nothing}
        ${isList && columns && blocked.length > 0 ? html`<p class="note">The list leaves out the blocked squares.</p>` : nothing}
        ${this.#renderFiles(html`<nq-copy label="Copy text" .text=${() => text}></nq-copy>${this.#saveButton('Text')}`)}`;
    } catch (error) {
      return html`<p class="note" role="status">${(error as Error).message}</p>${this.#renderFiles(nothing)}`;
    }
  }

  #renderFiles(textButtons: unknown): TemplateResult {
    return html`<div class="row">${textButtons}${this.#saveButton('SVG')}${this.#saveButton('PNG')}</div>`;
  }

  protected override render(): TemplateResult {
    const { columns } = this.position;
    const choice = ([format, label]: [string, string]): TemplateResult =>
      html`<button aria-pressed=${format === this.#format} @click=${() => Object.assign(this, { chosen: format })}>${label}</button>`;
    const added = html`<label><input type="checkbox" .checked=${!this.bare} @change=${() => Object.assign(this, { bare: !this.bare })}>
      ${columns ? 'With the solution' : 'With my moves'}</label>`;
    // A sandbox refuses a download without a word.
    const sandboxed = origin === 'null' && parent !== window;
    return html`<div class="stack">
      <div class="row">
        <div class="segments" role="group" aria-label="Form of the text">${Object.entries(formats).map(choice)}</div>
        ${hasOwnMarks(this.position) ? added : nothing}
      </div>
      ${this.#renderText()}
      ${this.#job.status('Writing the file')}
      ${sandboxed ? html`<p class="note">If no file arrives, this frame forbids downloads. Open the full page.</p>` : nothing}
    </div>`;
  }
}

customElements.define('nq-export', ExportPanel);
