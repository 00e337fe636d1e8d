// What the full page adds around its element.
import { reveal } from '../element/common/inner-element.ts';
import { followAddress, settingsOf } from './address.ts';
import { copyText, find, type PageElement } from './dom.ts';
import { listenEverywhere } from './keys.ts';
import { keepCounts } from './saved-counts/panel.ts';
import { ShareDialog } from './share/dialog.ts';
import { linkWith } from './share/snippets.ts';
import { followTheme, offerThemes } from './theme.ts';

const element = find<PageElement>('main > n-queens');
const notice = find('#notice');
// The script's folder, not the page's: the project's own index.html stands outside the site.
const share = new ShareDialog(new URL('.', (document.currentScript as HTMLScriptElement).src));

void keepCounts(element);
followAddress(element, notice);
// It is the page's whole point, so it need not wait a frame to learn that it is seen.
element.setAttribute('loading', 'eager');
followTheme(element);
offerThemes(element, find('#theme'));
listenEverywhere(element);
find('#open-share').addEventListener('click', () => share.open(element));

// A file gets this far only if neither the saved counts nor the element took it.
addEventListener('drop', ({ dataTransfer }) => {
  if (!dataTransfer?.files.length) return;
  notice.textContent = 'This view reads no files. Drop a board in Solve or Puzzle, or output in “Check my program”.';
  reveal(notice);
});

function showCopied(copied: boolean): void {
  find('#copy-link').classList.toggle('copied', copied);
  find('#copy-link span').textContent = copied ? 'Copied' : 'Copy link';
}

find('#copy-link').addEventListener('click', async () => {
  const link = linkWith(location.href, settingsOf(element));
  if (link && !element.showsMoreThanSettings && (await copyText(link))) {
    showCopied(true);
    setTimeout(() => showCopied(false), 1500);
  } else {
    // The dialog shows the link selected, or says why there is none, or what it lacks.
    share.open(element, 'link');
    if (link) await share.copy();
  }
});
