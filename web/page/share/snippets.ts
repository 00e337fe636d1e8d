// The texts that carry a view to somebody else's page. `site` is the folder that this site is served from.
import { writeLink } from '../../formats/link.ts';
import type { Settings } from '../../formats/view.ts';

/** Snippets in the wild name this path, so every release must keep serving a compatible script there. */
const scriptPath = 'v1/n-queens.js';
// Firefox refuses addresses over a megabyte, and most places where links are pasted stop far sooner.
const maxLinkLength = 200_000;
// Canvas LMS sends its answers to the frame's origin, and throws if it has none. That origin is this site's, not the host's.
const sandbox = 'allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox';

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
}

/** Undefined where the board is too large for a link. */
export function linkWith(page: string | URL, settings: Settings): string | undefined {
  const link = writeLink(page, settings);
  return link.length <= maxLinkLength ? link : undefined;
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

function tag(settings: Settings, content: string): string {
  const attributes = Object.entries(settings).map(([name, text]) => ` ${name}="${escaped(text)}"`);
  return `<n-queens${attributes.join('')}>\n  ${content}\n</n-queens>`;
}

export function iframeSnippet(site: URL, settings: Settings, height: number): string | undefined {
  const address = linkWith(new URL('embed.html', site), settings);
  return (
    address &&
    `<iframe src="${escaped(address)}"
  title="${escaped(titleOf(settings))}" width="100%" height="${height}" style="border: 0"
  allow="clipboard-write" sandbox="${sandbox}"></iframe>`
  );
}

export function elementSnippet(site: URL, settings: Settings): string {
  const title = escaped(titleOf(settings));
  const link = linkWith(site.protocol === 'file:' ? new URL('index.html', site) : site, settings);
  return `<script defer src="${escaped(new URL(scriptPath, site).href)}"></script>
${tag(settings, link ? `<a href="${escaped(link)}">${title}</a>` : title)}`;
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
