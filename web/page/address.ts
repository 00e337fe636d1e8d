// Keeps the address bar and the element in step. Only the page does this: an embedded element leaves its host's alone.
import type { NQueensElement } from '../element/n-queens.ts';
import { readLink, writeLink } from '../formats/link.ts';
import { settingNames } from '../formats/view.ts';

// Browsers refuse more than about three changes of address a second, and a playing lesson makes sixty.
const replaceEveryMs = 400;
// Firefox refuses addresses over a megabyte, and most places where links are pasted stop far sooner.
const maxLinkLength = 200_000;

/** Undefined where the board is too large for a link. */
export function linkTo(element: NQueensElement): string | undefined {
  const link = writeLink(location.href, element.settings);
  return link.length <= maxLinkLength ? link : undefined;
}

export function showAddress(element: Element): void {
  const settings = readLink(location);
  for (const name of settingNames) {
    const text = settings[name];
    if (text === undefined) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
}

export function followAddress(element: NQueensElement, notice: HTMLElement): void {
  let pending: { link: string; timer: ReturnType<typeof setTimeout> } | undefined;
  const settle = (write: boolean): void => {
    clearTimeout(pending?.timer);
    if (pending && write) history.replaceState(null, '', pending.link);
    pending = undefined;
  };

  element.addEventListener('nq-change', (event) => {
    const { replace, settings } = (event as CustomEvent).detail;
    const full = linkTo(element);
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
