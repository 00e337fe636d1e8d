import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dist, eventually, inEachBrowser } from './harness.mjs';
import { frames, useHosts } from './hosts.mjs';

const modes = ['solve', 'learn', 'puzzle'];
// Out of sight, on a page that never becomes idle.
const below = '<script>requestIdleCallback = () => {}</script><div style="height:3000px"></div>';

it('is harmless to import on a server, even one that imitates customElements', () => {
  const source = `globalThis.customElements = {};
    await import('${pathToFileURL(dist)}n-queens.js');
    console.log(await NQueens.count(6));`;
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' }), '4n\n');
});

inEachBrowser('many elements', (context) => {
  const host = useHosts(context);

  it('start no worker on a busy page until one is seen, and then no more than there are cores', async () => {
    const tags = Array.from(
      { length: 20 },
      (_, index) =>
        `<n-queens n="${8 + (index % 5)}" hide="controls,gallery,symmetries" style="width:200px"></n-queens>`,
    );
    const { page, seen, events, find } = await host(
      `${below}<div style="display:flex;flex-wrap:wrap">${tags.join('')}</div>`,
      { width: 1500, height: 1200 },
    );
    await find('canvas');
    await frames(page, 20);
    assert.deepEqual([(await seen()).workers.started, await events('nq-ready')], [0, []]);
    await page.evaluate(() => scrollTo(0, 9000));
    await eventually(async () => assert.equal((await events('nq-result')).length, 20));
    // OEIS A000170
    const published = { 8: '92n', 9: '352n', 10: '724n', 11: '2680n', 12: '14200n' };
    for (const { n, count } of await events('nq-result')) assert.equal(count, published[n]);
    assert.ok((await seen()).workers.most <= (await page.evaluate(() => navigator.hardwareConcurrency)));
  });

  it('hold about the room that they will need', async () => {
    const views = modes.flatMap((mode) => ['', 'all', 'header'].map((hide) => `mode="${mode}" hide="${hide}"`));
    const tags = [360, 900].flatMap((width) =>
      views.map((view) => `<n-queens ${view} style="width:${width}px"></n-queens>`),
    );
    const { page, events, find } = await host(below + tags.join(''));
    const heights = () => page.$$eval('n-queens', (elements) => elements.map((element) => element.offsetHeight));
    await find('canvas');
    const before = await heights();
    await page.$$eval('n-queens', (elements) => {
      for (const element of elements) element.setAttribute('loading', 'eager');
    });
    await eventually(async () => assert.equal((await events('nq-ready')).length, tags.length));
    await eventually(async () => assert.equal((await events('nq-step')).length, 6));
    await frames(page);
    const jumps = (await heights())
      .map((height, index) => ({ tag: tags[index], from: before[index], to: height }))
      .filter(({ from, to }) => Math.abs(to - from) > 0.15 * to);
    assert.deepEqual(jumps, []);
  });

  it('leave no workers and no memory behind when 200 come and go', async () => {
    const { page, seen } = await host('');
    await page.evaluate(async (modes) => {
      globalThis.removed = [];
      for (let batch = 0; batch < 10; batch++) {
        const elements = Array.from({ length: 20 }, (_, index) => {
          const element = document.createElement('n-queens');
          element.setAttribute('loading', 'eager');
          element.style.width = '200px';
          return Object.assign(element, { mode: modes[index % 3], n: index === 0 ? 18 : 6, autoplay: true });
        });
        document.body.append(...elements);
        await new Promise((resolve) => elements[1].addEventListener('nq-step', resolve));
        for (const element of elements) {
          element.remove();
          globalThis.removed.push(new WeakRef(element));
        }
      }
    }, modes);
    await eventually(async () => assert.equal((await seen()).workers.alive, 0));
    assert.ok((await seen()).workers.started > 0);
    // Only Chromium lets a test collect garbage.
    if (context.name !== 'chromium') return;
    const session = await page.createCDPSession();
    await eventually(async () => {
      await session.send('HeapProfiler.collectGarbage');
      assert.equal(await page.evaluate(() => globalThis.removed.filter((element) => element.deref()).length), 0);
    }, 20);
  });
});
