// A smoke test in Safari's engine. It runs where Debian's webkit2gtk-driver and xvfb are installed.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, before, describe, it } from 'node:test';
import { serveFolder } from '../../scripts/lib/static-server.mjs';
import { assertThemed, diagramColours, flagsAreSet } from './diagram-colours.mjs';
import { dist, eventually } from './harness.mjs';

const missing = ['WebKitWebDriver', 'xvfb-run'].find((command) => spawnSync('which', [command]).status !== 0);
const skip = missing ? `${missing} is not installed` : process.env.BROWSERS && 'BROWSERS names others';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

describe('the page in WebKitGTK', { skip }, () => {
  let site;
  let driver;
  let address;

  async function send(method, path, body) {
    const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  }

  /** Calls a function in the page, with the element's shadow root. */
  const inElement = (action) =>
    send('POST', '/execute/sync', {
      script: `return (${action})(document.querySelector('n-queens').shadowRoot)`,
      args: [],
    });
  const sees = (pattern) =>
    eventually(async () => assert.match(await inElement((root) => root.textContent.replace(/\s+/g, ' ')), pattern));

  async function open(hash) {
    await send('POST', '/url', { url: 'about:blank' });
    await send('POST', '/url', { url: `${site.url}index.html${hash}` });
  }

  before(async () => {
    site = await serveFolder(dist);
    const port = await freePort();
    address = `http://127.0.0.1:${port}/session`;
    // In a process group of its own, so that the display and the browser end with it.
    driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    const { sessionId } = await eventually(() => send('POST', '', { capabilities: {} }));
    address += `/${sessionId}`;
  });
  after(() => {
    process.kill(-driver.pid);
    site.close();
  });

  it('counts, and paints the board in the colours of each theme', async () => {
    const squareColour = (root) => {
      const canvas = root.querySelector('nq-board canvas');
      return [...canvas.getContext('2d').getImageData(canvas.width / 12, canvas.height / 12, 1, 1).data];
    };
    for (const [theme, colour] of [
      ['light', [0xf1, 0xee, 0xe1, 255]],
      ['dark', [0x3a, 0x49, 0x4a, 255]],
    ]) {
      await open(`#n=6&theme=${theme}&hide=coordinates`);
      await sees(/4 solutions/);
      await eventually(async () => assert.deepEqual(await inElement(squareColour), colour));
    }
  });

  it('plays a lesson to its end', async () => {
    await open('#n=6&mode=learn&method=bitmask&speed=max&autoplay');
    await sees(/4 solutions/);
  });

  it('paints a diagram in the colours of each theme', async () => {
    for (const theme of ['light', 'dark']) {
      await open(`#${flagsAreSet}&mode=learn&theme=${theme}`);
      await sees(/set her three flags/);
      await eventually(async () => assertThemed(await inElement(diagramColours)));
    }
  });

  it('judges a puzzle', async () => {
    await open('#n=4&mode=puzzle&moves=b4,d3,a2,c1');
    await sees(/A valid solution/);
  });
});
