// dist/embed.js: the element alone, for an iframe. It reads its address and never writes it.
import type { NQueensElement } from '../element/public.ts';
import { writeLink } from '../formats/link.ts';
import { showAddress } from '../page/address.ts';
import { find } from '../page/dom.ts';
import { followTheme } from '../page/theme.ts';
import { keepFitted } from './fit.ts';
import { reportHeight, talkToParent } from './messages.ts';

const element = find<NQueensElement>('n-queens');
const link = find<HTMLAnchorElement>('footer a');

function linkToFullPage(): void {
  const { hide: _, ...settings } = element.settings;
  link.href = writeLink(new URL('index.html', location.href), settings);
}

/** A sandbox without allow-popups drops a link's click in silence, but lets `open` report it. */
function openFromSandbox(event: Event): void {
  event.preventDefault();
  if (open(link.href)) return;
  const field = find<HTMLInputElement>('footer input');
  find('footer label').hidden = false;
  field.value = link.href;
  field.focus();
  field.select();
}

talkToParent(element);
showAddress(element);
addEventListener('hashchange', () => showAddress(element));
followTheme(element);
keepFitted(element, reportHeight);
linkToFullPage();
element.addEventListener('nq-change', linkToFullPage);
if (origin === 'null') link.addEventListener('click', openFromSandbox);
