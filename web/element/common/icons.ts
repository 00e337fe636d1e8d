import { html, type TemplateResult } from 'lit';

/** Stroked path data in a box of 24 by 24. */
export const icons = {
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  random: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  done: 'M5 13l4 4L19 7',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
} as const;

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

/** A button with no visible text. It is never truly disabled, which would drop the keyboard's focus. */
export function iconButton(label: string, path: string, press: () => void, enabled = true): TemplateResult {
  const onClick = (): void => (enabled ? press() : undefined);
  return html`<button class="square" part="button" title=${label} aria-label=${label} aria-disabled=${!enabled}
    @click=${onClick}>${icon(path)}</button>`;
}
