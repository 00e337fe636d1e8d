// dist/embed.js: the element alone, for an iframe. It reads its address and never writes it.
import type { NQueensElement } from '../element/public.ts';
import { writeAttributes } from '../element/reflection.ts';
import { readLink, writeLink } from '../formats/link.ts';
import { find } from '../page/dom.ts';
import { listenEverywhere } from '../page/keys.ts';
import { followTheme } from '../page/theme.ts';
import { keepFitted } from './fit.ts';
import { reportHeight, talkToParent } from './messages.ts';

const element = find<NQueensElement>('n-queens');
const link = find<HTMLAnchorElement>('footer a');
const addressField = find<HTMLInputElement>('footer input');

function showAddress(): void {
  writeAttributes(element, readLink(location));
}

function linkToFullPage(): void {
  const { hide: _, ...settings } = element.settings;
  // Without its language, a lesson would open with the row numbers of the reader's own.
  if (settings.mode === 'learn') settings.language = element.language;
  link.href = addressField.value = writeLink(new URL('index.html', location.href), settings);
}

/** A sandbox without allow-popups would drop the link's own click in silence. */
function openFromFrame(event: Event): void {
  event.preventDefault();
  try {
    if (open(link.href)) return;
  } catch {
    // Where a sandbox refuses, Chromium returns null and Firefox throws.
  }
  find('footer label').hidden = false;
  addressField.focus();
  addressField.select();
}

if (new URLSearchParams(location.search).get('loading') === 'eager') element.setAttribute('loading', 'eager');
talkToParent(element);
showAddress();
addEventListener('hashchange', showAddress);
followTheme(element);
listenEverywhere(element);
keepFitted(element, reportHeight);
linkToFullPage();
element.addEventListener('nq-change', linkToFullPage);
if (parent !== window) link.addEventListener('click', openFromFrame);
