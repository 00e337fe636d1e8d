import { html, nothing, type TemplateResult } from 'lit';
import { writeColumnsInWorker } from '../../formats/boards/columns-in-worker.ts';
import { writeColumns } from '../../formats/boards/write.ts';
import '../common/copy-button.ts';
import { download } from '../common/files.ts';
import { iconButton, icons } from '../common/icons.ts';

const maxShown = 200;
const maxCopied = 100_000;

/** The column of each row's queen, from 1, to read, copy or download. */
export function solutionText(solution: Int32Array): TemplateResult {
  const save = async (): Promise<void> =>
    download(`queens-${solution.length}.txt`, new Blob([await writeColumnsInWorker(solution)], { type: 'text/plain' }));
  return html`<div class="row">
    <code class="grow columns" title="The column of each row's queen">${writeColumns(solution.subarray(0, maxShown))}</code>
    ${solution.length > maxCopied ? nothing : html`<nq-copy label="Copy" .text=${() => writeColumns(solution).trimEnd()}></nq-copy>`}
    ${iconButton('Download the solution as text', icons.download, save)}
  </div>`;
}
