import { type Settings, settingNames } from './view.ts';

/** The settings in an address. Those in the hash win over those in the query, and unknown names are left out. */
export function readLink({ search, hash }: { search: string; hash: string }): Settings {
  const given = new Map([...new URLSearchParams(search), ...new URLSearchParams(hash.slice(1))]);
  return Object.fromEntries(settingNames.filter((name) => given.has(name)).map((name) => [name, given.get(name)]));
}

/** `page` with these settings in its hash and none in its query. */
export function writeLink(page: string | URL, settings: Settings): string {
  const url = new URL(page);
  for (const name of settingNames) url.searchParams.delete(name);
  const given = Object.entries(settings).filter(([, text]) => text !== undefined);
  // Commas and slashes are legal in a hash, and easier to read as they are.
  url.hash = String(new URLSearchParams(given)).replace(/%2[CF]/g, decodeURIComponent);
  return url.href;
}
