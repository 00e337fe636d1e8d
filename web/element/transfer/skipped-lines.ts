import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import type { Reading } from '../../formats/boards/reading.ts';
import { counted } from '../../formats/quantities.ts';

/** The lines that the reader passed over, so that a person can see that none of them was a board. */
export function skippedLines({ lines, count }: Reading['skipped']): TemplateResult | typeof nothing {
  if (count === 0) return nothing;
  const more = count > lines.length ? `\nand ${grouped(count - lines.length)} more` : '';
  return html`<details class="skipped note">
    <summary>${counted(count, 'line')} passed over</summary>
    <pre tabindex="0">${lines.map(({ line, text }) => `${line}: ${text}`).join('\n')}${more}</pre>
  </details>`;
}
