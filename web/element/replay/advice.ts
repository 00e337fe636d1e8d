// The replay's words on the review's screen: its verdict, and the lines that a student adds to a program.
import { html, nothing, type TemplateResult } from 'lit';
import type { OwnSearch } from '../../engine/replay/replay.ts';
import { callerOf } from '../../formats/replay-caller.ts';
import {
  faultSentence,
  linesToAdd,
  replayAdvice,
  replayHeadline,
  transposedNote,
  whereToPrint,
} from '../../formats/replay-words.ts';
import '../common/copy-button.ts';

function copyable(label: string, code: string): TemplateResult {
  return html`<div class="row to-copy" role="group" aria-label=${label}>
    <div class="grow"><p class="note">${label}</p><pre>${code}</pre></div><nq-copy label="Copy" .text=${() => code}></nq-copy>
  </div>`;
}

export function replayVerdict({ result }: OwnSearch): TemplateResult {
  const { fault, base, transposed } = result;
  return html`<p class="headline ${fault ? '' : 'right'}" part="verdict" role="status">${replayHeadline(result)}</p>
    ${fault ? html`<p>${faultSentence(fault, base)}</p>` : nothing}
    <p>${fault ? html`<b>Likely cause:</b>` : nothing} ${replayAdvice(result)}</p>
    ${transposed ? html`<p class="note">${transposedNote}</p>` : nothing}`;
}

export function replayOffer(isOpen: boolean): TemplateResult {
  return html`<details ?open=${isOpen}>
    <summary>Replay your own search, to find its first wrong move</summary>
    <div class="stack">
      <p>Add one line ${whereToPrint}. Run the program again, and paste all that it prints above.</p>
      <div>${Object.entries(linesToAdd).map(([language, line]) => copyable(language, line))}</div>
      <p class="note">Use your own names for the row and the column. If your recursion fills columns, print the column first.</p>
    </div>
  </details>`;
}

export function sourceHelp(source: string, n: number): TemplateResult | typeof nothing {
  const caller = callerOf(source, n);
  if (!caller) return nothing;
  return html`<div>${copyable(`To call it and print its result, add this ${caller.where}`, caller.code)}
    ${caller.imports ? copyable('And this at the top', caller.imports) : nothing}</div>`;
}
