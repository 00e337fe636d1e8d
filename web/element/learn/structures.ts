// The methods' own data structures, where they do not fit on the board itself.
import { html, svg, type TemplateResult } from 'lit';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { flagsOf, halvingOf, hasBit, masksOf, range } from '../../engine/lessons/structures.ts';
import '../board/thumbnail.ts';

const arrows = ['↓', '↘', '↙'];
const mostZerosWritten = 12;
const mostCellsNumbered = 40;

function strip(arrow: string | undefined, label: string, cells: { text: number; state: string }[]): TemplateResult {
  const fontSize = cells.length > mostCellsNumbered ? '0' : `min(1em, ${66 / cells.length}cqw)`;
  return html`<div class="strip" .style=${`--digits: ${fontSize}`} role="img" aria-label=${label}><b>${arrow}</b>${cells.map(
    ({ text, state }) => html`<i class=${state}>${text}</i>`,
  )}</div>`;
}

function flags(moment: Moment): TemplateResult {
  const { event, row = -1, column = -1, rejection } = moment.frame;
  const arrays = flagsOf(moment);
  // A test stops at the first flag that is set, and reads none for a closed square.
  const failed = arrays.findIndex(({ line }) => line === rejection?.reason);
  const lastUsed = !hasBit(moment.open[row] ?? 0, column) ? -1 : rejection ? failed : 2;
  const strips = arrays.map(({ name, indexes, indexOf, isSet }, which) => {
    const used = which <= lastUsed ? indexOf([row, column]) : 0;
    const mark = event !== 'try' ? 'written' : which === failed ? 'failed' : 'passed';
    const cells = indexes.map((text) => ({ text, state: `${isSet(text) ? 'set' : ''} ${text === used ? mark : ''}` }));
    return strip(arrows[which], `Set in ${name}: ${indexes.filter(isSet).join(', ') || 'none'}`, cells);
  });
  return html`${strips}<p><span>↓ columns[column]</span> <span>↘ falling[column − row + n]</span> <span>↙ rising[column + row]</span></p>`;
}

function masks(moment: Moment): TemplateResult {
  const { event, column: taken } = moment.frame;
  const strips = Object.entries(masksOf(moment)).map(([name, mask], which) => {
    const cells = range(moment.n).map((column) => {
      const isSet = hasBit(mask, column);
      const isTaken = name === 'free' && column === taken && event === 'try';
      return {
        text: Number(isSet),
        state: `${isSet ? (name === 'free' ? 'free' : 'set') : ''} ${isTaken ? 'written' : ''}`,
      };
    });
    return strip(arrows[which] ?? '✓', `${name}: ${cells.map(({ text }) => text).join(' ')}`, cells);
  });
  return html`${strips}<p><span>↓ columns</span> <span>↘ falling</span> <span>↙ rising</span> <span>✓ free</span> <span>(lowest bit on the left)</span></p>`;
}

function figure(caption: string, columns: number[], picture: TemplateResult): TemplateResult {
  const label = `${caption}: columns ${columns.flatMap((column) => (column < 0 ? [] : column + 1)).join(', ') || 'none'}`;
  return html`<div class="figure" role="img" aria-label=${label}>${picture}<p>${caption}</p></div>`;
}

/** Ten units to a cell, as browsers refuse to draw very small type even when it is scaled up. */
function matrix(caption: string, columns: number[], lit: (number | undefined)[], extra?: unknown): TemplateResult {
  const n = columns.length;
  const rows = columns.map((one, row) => {
    const zeros = n > mostZerosWritten ? [] : range(n).filter((column) => column !== one);
    return svg`<rect class=${lit.includes(row) ? 'lit' : ''} y=${10 * row} width="100%" height="10"/>
      <text class="zeros" x=${zeros.map((column) => 10 * column + 5).join(' ') || 0} y=${10 * row + 8}>${'0'.repeat(zeros.length)}</text>
      <text x=${10 * one + 5} y=${10 * row + 8}>1</text>`;
  });
  return figure(caption, columns, html`<svg viewBox="0 0 ${10 * n} ${10 * n}">${extra}${rows}</svg>`);
}

/** The multiplication that gave the current matrix. */
function product({ n, frame, calls, data }: Moment): TemplateResult {
  const { columns, otherRow, rejection } = frame;
  const row = otherRow === undefined ? Math.max(0, calls.length - 2) : (frame.row ?? 0);
  const other = otherRow ?? (calls.length > 1 ? (data[row] ?? 1) - 1 : row);
  const swap = range(n).map((each) => (each === row ? other : each === other ? row : each));
  const lit = [frame.row, otherRow].slice(0, otherRow === undefined ? 0 : 2);
  const centre = (line = 0): number => 10 * line + 5;
  const queen = rejection?.queen;
  const clash =
    queen &&
    svg`<path class="clash" d="M${centre(queen[1])} ${centre(queen[0])}L${centre(frame.column)} ${centre(frame.row)}"/>`;
  return html`<div class="figures">
    ${matrix(row === other ? 'identity' : `swap ${row + 1} and ${other + 1}`, swap, lit)}<b>×</b>
    ${matrix(
      'before',
      swap.map((each) => columns[each] ?? 0),
      lit,
    )}<b>=</b>
    ${matrix('now', columns, lit, clash)}</div>`;
}

function miniature(caption: string, solution: number[]): TemplateResult {
  return figure(caption, solution, html`<nq-thumbnail .scene=${{ n: solution.length, solution }}></nq-thumbnail>`);
}

function reflection(moment: Moment): TemplateResult {
  const { n, frame } = moment;
  const { symmetric, doubled } = halvingOf(moment);
  if (!symmetric) return html`<p>This board is not symmetric, so nothing is halved.</p>`;
  const reflected = frame.columns.map((column) => (column < 0 ? column : n - 1 - column));
  const isSearchedToo = !doubled && frame.step > 0;
  return html`<div class="figures pair ${frame.event}">${miniature('searched', frame.columns)}<b>↔</b>
    ${miniature(isSearchedToo ? 'searched too' : 'for free', reflected)}</div>`;
}

export function structureOf(moment: Moment): TemplateResult | undefined {
  const { method } = moment;
  if (method === 'permutations') return product(moment);
  if (method === 'bitmask') return masks(moment);
  if (method === 'diagonals') return flags(moment);
  return method === 'mirror' ? html`${flags(moment)}${reflection(moment)}` : undefined;
}
