// The listing, the variables and the call stack. As in the lessons' code, rows and columns count from 1.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { repairOf } from '../../engine/lessons/structures.ts';
import { catalogue } from './catalogue.ts';

const callsShown = 9;

const tokens =
  /(?<comment>\/\/.*)|(?<stepping>co_\w+)|(?<keyword>(?:auto|bool|break|const|continue|else|for|if|int|return|unsigned|void|while)\b)|(?<number>(?:\d+U?|true|false)\b)|(?<function>\w+(?=\())|\w+|\W/g;

function coloured(source: string): unknown[] {
  return Array.from(source.matchAll(tokens), ({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? html`<span class=${kind}>${text}</span>` : text;
  });
}

export function listingOf({ method, line }: Moment): TemplateResult {
  const { firstLine, text } = catalogue[method].listing;
  const rows = text
    .split('\n')
    .map(
      (source, index) =>
        html`<code aria-current=${firstLine + index === line ? 'step' : 'false'}>${guard([source], () => coloured(source))}</code>`,
    );
  return html`<div class="listing">${rows}</div>
    <p>Read co_await as a plain call. Each co_yield is one step, and check() only counts the test inside it.</p>`;
}

type Variables = Record<string, string | number | boolean | undefined>;

function localsOf(moment: Moment): Variables {
  const { method, frame, calls, data } = moment;
  const column = frame.column === undefined ? undefined : frame.column + 1;
  if (method === 'min-conflicts') {
    const { attempt, moves, pairs } = repairOf(moment);
    return { attempt, moves, pairs, row: frame.row === undefined ? undefined : frame.row + 1 };
  }
  const row = calls.at(-1)?.[0];
  if (method === 'permutations') {
    const badRow = frame.event === 'try' ? (frame.row ?? -1) + 1 || 'none' : undefined;
    return { row, other: frame.otherRow === undefined ? undefined : frame.otherRow + 1, badRow };
  }
  if (method === 'bitmask') {
    return {
      row,
      column,
      bit: column && 2 ** (column - 1),
      free: frame.row === undefined ? undefined : data[frame.row],
    };
  }
  return { row, column, safe: column && !frame.rejection };
}

export function variablesOf(moment: Moment): TemplateResult {
  const { columns, event, row: countedRow } = moment.frame;
  // A solution's frame includes a last queen who was only counted.
  const queen = columns
    .map((column, row) => (column < 0 || (event === 'solution' && row === countedRow) ? '·' : column + 1))
    .join(' ');
  const rows = Object.entries({ ...localsOf(moment), queen }).map(
    ([name, value]) => html`<dt>${name}</dt><dd>${`${value ?? '–'}`}</dd>`,
  );
  return html`<dl class="locals">${rows}</dl>`;
}

/** Innermost first, each with where its loop stands. */
export function callStackOf({ method, calls, frame, data, n }: Moment): TemplateResult {
  const rows = calls.toReversed().map((values, index) => {
    const [row = 0] = values;
    const waits = index > 0 && row > 0;
    const loop = method === 'permutations' ? `other ${data[row - 1]}` : `column ${(frame.columns[row - 1] ?? 0) + 1}`;
    return html`<li>${row || method !== 'mirror' ? 'solve' : 'run'}(${values.join(', ')}) <span>${waits ? loop : ''}</span></li>`;
  });
  const hidden = rows.length - (callsShown - 1);
  if (hidden > 1) rows.splice(callsShown - 1, hidden, html`<li><span>and ${hidden} more</span></li>`);
  // Blank lines hold the height still while the search goes up and down.
  while (rows.length < (method === 'min-conflicts' ? 1 : Math.min(callsShown, n + 2)))
    rows.push(html`<li aria-hidden="true"></li>`);
  return html`<ol class="calls">${rows}</ol>`;
}
