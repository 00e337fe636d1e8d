// dist/page.js: what the full page adds around its element.
import type { NQueensElement } from '../element/n-queens.ts';
import { followAddress, linkTo, showAddress } from './address.ts';
import { followTheme } from './theme.ts';

function find<Found extends HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

const element = find<NQueensElement>('main > n-queens');
const notice = find('#notice');

showAddress(element);
followAddress(element, notice);
followTheme(element, find('#theme'));
find('nav').hidden = false;

const copyLink = find('#copy-link');
copyLink.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(linkTo(element) ?? location.href);
    copyLink.textContent = 'Copied';
    setTimeout(() => {
      copyLink.textContent = 'Copy link';
    }, 1500);
  } catch {
    notice.textContent = 'The browser does not let this page copy. The link is in the address bar.';
  }
});
