// The variables and the call stack, as the listing has them.
import { html, type TemplateResult } from 'lit';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { type Base, callsOf, variablesOf } from '../../methods/index.ts';

const callsShown = 9;

/** Innermost first, each with where its loop stands. */
function callStackOf(moment: Moment, base: Base): TemplateResult {
  const rows = callsOf(moment, base)
    .reverse()
    .map(({ call, waitsAt }) => html`<li>${call} <span>${waitsAt}</span></li>`);
  const hidden = rows.length - (callsShown - 1);
  if (hidden > 1) rows.splice(callsShown - 1, hidden, html`<li><span>and ${hidden} more</span></li>`);
  return html`<ol class="calls">${rows}</ol>`;
}

export function renderVariables(moment: Moment, base: Base): TemplateResult {
  const rows = variablesOf(moment, base).map(({ name, value }) => html`<dt>${name}</dt><dd>${value}</dd>`);
  return html`<dl class="locals">${rows}</dl>${callStackOf(moment, base)}`;
}
