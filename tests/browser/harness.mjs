import assert from 'node:assert/strict';
import { after, afterEach, before, describe } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { browserNames, launch } from '../../scripts/lib/browsers.mjs';
import { serveFolder } from '../../scripts/lib/static-server.mjs';
import { load } from '../load.mjs';

const { layoutOf } = await load('draw/painter.ts');

export const dist = fileURLToPath(new URL('../../dist/', import.meta.url));

/** Helpers for a page or frame; selectors are looked up inside its first <n-queens>. */
export function helpersFor(page) {
  // By polling, as waitForSelector misses what appears later inside a shadow root.
  const find = (selector) =>
    page.waitForFunction(
      (selector) => document.querySelector('n-queens')?.shadowRoot?.querySelector(selector),
      { polling: 20 },
      selector,
    );
  const text = (selector = '.frame') =>
    page.evaluate((selector) => {
      const root = document.querySelector('n-queens')?.shadowRoot;
      const found = [...(root?.querySelectorAll(selector) ?? [])];
      return found.map((element) => element.textContent.replace(/\s+/g, ' ').trim()).join('\n');
    }, selector);
  const button = async (name) => {
    const handle = await page.waitForFunction(
      (name) =>
        [...(document.querySelector('n-queens')?.shadowRoot?.querySelectorAll('button, summary') ?? [])].find(
          (element) => (element.ariaLabel ?? element.textContent.trim()) === name,
        ),
      { polling: 20 },
      name,
    );
    return handle.asElement();
  };
  const scene = () =>
    page.evaluate(() => {
      const { solution, ...others } =
        document.querySelector('n-queens').shadowRoot?.querySelector('nq-board')?.scene ?? {};
      return JSON.parse(JSON.stringify({ ...others, solution: solution && [...solution.slice(0, 1000)] }));
    });
  return {
    find,
    text,
    button,
    scene,
    sees: (pattern, selector) => eventually(async () => assert.match(await text(selector), pattern)),
    press: async (name) => (await button(name)).click(),
    async enter(label, value) {
      const field = await find(`[aria-label="${label}"]`);
      await field.evaluate((input) => {
        input.focus();
        input.select();
      });
      await field.type(`${value}\n`);
    },
    /** The middle of a square in the page's coordinates, while the whole board is in view. */
    async squareAt(row, column) {
      const canvas = await find('nq-board canvas');
      await canvas.scrollIntoView();
      const { x, y, width } = await canvas.boundingBox();
      const { offset, cell } = layoutOf(await scene(), width, { span: (await scene()).n });
      return [x + offset + (column + 0.5) * cell, y + offset + (row + 0.5) * cell];
    },
    /** Waits until the first match lies wholly inside the window. */
    assertInSight: (selector) =>
      eventually(async () => {
        const { top, bottom, height } = await (await find(selector)).evaluate((element) => {
          const { top, bottom } = element.getBoundingClientRect();
          return { top, bottom, height: innerHeight };
        });
        assert.ok(
          top > -1 && bottom > top && bottom < height + 1,
          `${selector} is at ${top} to ${bottom} of ${height}`,
        );
      }, 20),
    async assertAccessible() {
      await page.evaluate(axe.source);
      const violations = await page.evaluate(async () =>
        (await globalThis.axe.run()).violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`,
        ),
      );
      assert.deepEqual(violations, []);
    },
  };
}

/** Retries an assertion until it holds. The deadline only keeps a failure from hanging. */
export async function eventually(assertion, seconds = 60) {
  for (const deadline = Date.now() + 1000 * seconds; ; await setTimeout(25)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/**
 * Runs a suite in each of these browsers, with dist/ served under a sub-path. `open` takes a hash or an address.
 * A test fails if its page throws, or asks for anything that is not on this machine.
 */
function inBrowsers(names, title, define) {
  for (const name of names) {
    describe(`${title} in ${name}`, () => {
      const context = { name, browser: undefined, site: undefined, open };
      const pages = [];
      const problems = [];

      async function open(address, { width = 1280, height = 800, prepare, hasTouch = false } = {}) {
        const page = await context.browser.newPage();
        pages.push(page);
        page.on('pageerror', (error) => problems.push(String(error)));
        page.on('request', (request) => {
          if (!/^(file:|blob:|data:|about:|http:\/\/(127\.0\.0\.1|(\w+\.)?localhost):)/.test(request.url()))
            problems.push(request.url());
        });
        await page.setViewport({ width, height, hasTouch });
        if (prepare) await page.evaluateOnNewDocument(prepare);
        await page.goto(new URL(address, `${context.site.url}index.html`).href);
        return { page, ...helpersFor(page) };
      }

      before(async () => {
        context.site = await serveFolder(dist, { base: '/some/path/' });
        context.browser = await launch(name);
      });
      afterEach(async () => {
        for (const page of pages.splice(0)) if (!page.isClosed()) await page.close();
        assert.deepEqual(problems.splice(0), []);
      });
      after(async () => {
        context.site.close();
        await context.browser.close();
      });
      define(context);
    });
  }
}

/** For tests of what browsers do differently: workers, storage, canvas, printing and loading. */
export function inEachBrowser(title, define) {
  inBrowsers(browserNames, title, define);
}

export function inChromium(title, define) {
  inBrowsers(
    browserNames.filter((name) => name === 'chromium'),
    title,
    define,
  );
}
