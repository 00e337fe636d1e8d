// Keeps the address bar and the element in step. Only the page does this: an embedded element leaves its host's alone.
import type { NQueensElement } from '../element/public.ts';
import { readLink, writeLink } from '../formats/link.ts';
import { applySettings } from './dom.ts';
import { linkWith } from './share/snippets.ts';

// Browsers refuse more than about three changes of address a second, and a playing lesson makes sixty.
const replaceEveryMs = 400;

export function showAddress(element: Element): void {
  applySettings(element, readLink(location));
}

export function followAddress(element: NQueensElement, notice: HTMLElement): void {
  let pending: { link: string; timer: ReturnType<typeof setTimeout> } | undefined;
  const settle = (write: boolean): void => {
    clearTimeout(pending?.timer);
    if (pending && write) history.replaceState(null, '', pending.link);
    pending = undefined;
  };

  element.addEventListener('nq-change', (event) => {
    const { replace, settings } = event.detail;
    const full = linkWith(location.href, settings);
    notice.textContent = full ? '' : 'This board is too large for a link. Export it to keep or share it.';
    const link = full ?? writeLink(location.href, { n: settings.n, mode: settings.mode ?? 'solve' });
    if (replace) {
      pending = { link, timer: pending?.timer ?? setTimeout(() => settle(true), replaceEveryMs) };
    } else {
      settle(true);
      if (link !== location.href) history.pushState(null, '', link);
    }
  });
  addEventListener('popstate', () => {
    settle(false);
    showAddress(element);
  });
}
