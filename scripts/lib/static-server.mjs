import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const types = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder on loopback. Port 0 takes any free one.
 * @param {string} folder
 * @param {{ port?: number, base?: string, gzip?: boolean }} [options] `base` is the path that the folder appears under
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serveFolder(folder, { port = 0, base = '/', gzip = false } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? '', 'http://localhost').pathname));
      if (!path.startsWith(base)) throw new Error('outside the site');
      const file = join(folder, path.slice(base.length), path.endsWith('/') ? 'index.html' : '');
      const content = await readFile(file);
      response.setHeader('content-type', types[extname(file)] ?? 'application/octet-stream');
      if (gzip) response.setHeader('content-encoding', 'gzip');
      response.end(gzip ? gzipSync(content) : content);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, close });
    });
  });
}
