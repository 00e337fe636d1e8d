// Other people's pages, on an origin of their own.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serveFolder } from '../../scripts/lib/static-server.mjs';

/** Runs in the page before its scripts: records the element's events, workers and policy violations. */
function watch() {
  const seen = { events: [], violations: [], workers: { started: 0, alive: 0, most: 0 } };
  const { workers } = seen;
  globalThis.seen = seen;
  globalThis.Worker = class extends Worker {
    constructor(address) {
      super(address);
      workers.started++;
      workers.most = Math.max(workers.most, ++workers.alive);
    }
    terminate() {
      workers.alive--;
      super.terminate();
    }
  };
  const plain = (value) =>
    JSON.parse(JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}n` : item)));
  for (const type of ['nq-ready', 'nq-change', 'nq-step', 'nq-result', 'nq-error']) {
    addEventListener(type, ({ target, detail }) => seen.events.push({ type, id: target.id, ...plain(detail) }));
  }
  addEventListener('message', ({ data }) => seen.events.push({ type: data?.subject, ...plain(data?.detail ?? data) }));
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.effectiveDirective));
}

/** Call inside `inEachBrowser`. The function that it returns opens a page with the given body. */
export function useHosts(context) {
  let folder;
  let server;
  let count = 0;
  before(async () => {
    folder = await mkdtemp(join(tmpdir(), 'n-queens-host-'));
    server = await serveFolder(folder);
  });
  after(async () => {
    server.close();
    await rm(folder, { recursive: true });
  });

  return async function host(body, { script = true, policy, fromFile, whole, hostname, ...options } = {}) {
    const name = `${++count}.html`;
    const head = [
      policy ? `<meta http-equiv="Content-Security-Policy" content="${policy}">` : '',
      script ? `<script defer src="${context.site.url}v1/n-queens.js"></script>` : '',
    ];
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${head.join('')}<body>${body}`;
    await writeFile(join(folder, name), whole ? body : html);
    const address = fromFile ? pathToFileURL(join(folder, name)) : new URL(name, server.url);
    if (hostname) address.hostname = hostname;
    const opened = await context.open(address.href, { prepare: watch, ...options });
    const seen = () => opened.page.evaluate(() => globalThis.seen);
    return { ...opened, seen, events: async (type) => (await seen()).events.filter((event) => event.type === type) };
  };
}

/** Long enough for layout, observers and a render to have happened. */
export function frames(page, count = 6) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}
