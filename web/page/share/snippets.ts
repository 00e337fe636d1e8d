// The texts that carry a view to somebody else's page. `site` is the folder that this site is served from.
import { isCheap } from '../../element/idle-start.ts';
import { limits } from '../../engine/limits.ts';
import { writeLink } from '../../formats/link.ts';
import { isHidden, screenOf } from '../../formats/panels.ts';
import { defaultView, readView, type Settings, type View } from '../../formats/view.ts';

/** Snippets in the wild name this path, so every release must keep serving a compatible script there. */
const scriptPath = 'v1/n-queens.js';
// Firefox refuses addresses over a megabyte, and most places where links are pasted stop far sooner.
const maxLinkLength = 200_000;
// Canvas LMS throws when it answers a frame that has no origin. allow-same-origin gives it this site's, not the host's.
const sandbox = 'allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox';

/** About the most that one core does in a few seconds. */
const quick = { step: 30_000_000, countedSize: 17, overlaySize: 16 };

/** The view without its squares, which may be a million, and on which no choice in Share depends. */
export function outlineOf({ queens, blocked, board, moves, crosses, ...others }: Settings): View {
  return readView(others);
}

/** A view that is not cheap waits to be seen, and prints empty until then. Unless it is slow, it should start at once. */
function shouldBeEager(settings: Settings): boolean {
  const view = outlineOf(settings);
  if (isCheap(view)) return false;
  if (view.mode === 'learn') return view.step <= quick.step;
  if (view.mode === 'puzzle') return !view.overlay || view.n <= quick.overlaySize;
  const isCounted = view.n <= limits.emptyCountSize && !(isHidden(view, 'results') && isHidden(view, 'controls'));
  return !isCounted || view.n <= quick.countedSize;
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
}

/** Undefined where the board is too large for a link. */
export function linkWith(page: string | URL, settings: Settings): string | undefined {
  const link = writeLink(page, settings);
  return link.length <= maxLinkLength ? link : undefined;
}

/** A link to the full page. A lesson's names its language, or each reader would get the row numbers of their own. */
export function pageLink(page: string | URL, settings: Settings): string | undefined {
  const { language = defaultView.language } = settings;
  return linkWith(page, settings.mode === 'learn' ? { ...settings, language } : settings);
}

/** The saved picture, as a link to the live view. A figure's link leads to the whole view, and an exercise's to itself. */
export function markdownSnippet(page: string, settings: Settings, file: string, words: string): string {
  const { hide: _, ...whole } = settings;
  const isFigure = ['solve', 'learn'].includes(screenOf(outlineOf(settings)));
  const link = pageLink(page, isFigure ? whole : settings);
  const picture = `![${words.replace(/[\\[\]<*_`]/g, '\\$&')}](${file})`;
  return link ? `[${picture}](${link.replace(/[()]/g, '\\$&')})` : picture;
}

/** Whether the address means something only on this computer. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return !protocol.startsWith('http') || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

export function titleOf({ n, mode, method = 'backtracking', practice, open }: Settings): string {
  if (open?.split(',').includes('review')) return `${n} queens: check your program`;
  if (mode === 'learn') return `${n} queens: ${method}, ${practice ? 'an exercise' : 'step by step'}`;
  return mode === 'puzzle' ? `${n} queens: a puzzle` : `${n} queens`;
}

function tag(settings: Settings & { loading?: 'eager' }, content: string): string {
  const attributes = Object.entries(settings).map(([name, text]) => ` ${name}="${escaped(text)}"`);
  return `<n-queens${attributes.join('')}>\n  ${content}\n</n-queens>`;
}

export function iframeSnippet(site: URL, settings: Settings, height: number): string | undefined {
  const address = linkWith(
    new URL(shouldBeEager(settings) ? 'embed.html?loading=eager' : 'embed.html', site),
    settings,
  );
  return (
    address &&
    `<iframe src="${escaped(address)}"
  title="${escaped(titleOf(settings))}" width="100%" height="${height}" style="border: 0"
  allow="clipboard-write; fullscreen" sandbox="${sandbox}"></iframe>`
  );
}

export function elementSnippet(site: URL, settings: Settings): string {
  const title = escaped(titleOf(settings));
  const link = pageLink(site.protocol === 'file:' ? new URL('index.html', site) : site, settings);
  return `<script defer src="${escaped(new URL(scriptPath, site).href)}"></script>
${tag(shouldBeEager(settings) ? { ...settings, loading: 'eager' } : settings, link ? `<a href="${escaped(link)}">${title}</a>` : title)}`;
}

/** A whole page with `script`, the source of page.js, inside it. */
export function offlinePage(settings: Settings, script: string): string {
  // These three would end the script element early, or keep it from ending. They occur only in strings and patterns.
  const inlined = script.replace(/<(?=\/?script|!--)/gi, '\\x3C');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(settings.theme ?? 'light dark')}">
<title>${escaped(titleOf(settings))}</title>
<link rel="icon" href="data:,">
<style>
  html { font-family: system-ui, sans-serif }
  body { max-width: 72rem; margin: 0 auto; padding: 1rem }
  h1 { margin: 0 0 1rem; font-size: 1.25rem }
  n-queens { --nq-padding: 0; --nq-surface: Canvas }
</style>
<main>
<h1>N-Queens</h1>
${tag(settings, 'This page needs JavaScript.')}
</main>
<script>${inlined}</script>
</html>
`;
}
