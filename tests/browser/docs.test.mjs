// Runs the examples of the docs on embedding, as they are written there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { load } from '../load.mjs';
import { eventually, inChromium } from './harness.mjs';
import { frames, useHosts } from './hosts.mjs';

const { panelNames } = await load('formats/panels.ts');
const { readView, settingNames } = await load('formats/view.ts');
const { purposes, shownFor } = await load('page/share/purposes.ts');

const read = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const [embedding, links, recipes] = ['embedding', 'links', 'recipes'].map(read);
const examples = [...embedding.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, text]) => text);
const [tag, exercise, styles, policy, iframe, parentScript, ...untried] = examples;

it('has no example that is not run here', () => assert.deepEqual(untried, []));

it('lists every name of a link and every panel', () => {
  for (const name of [...settingNames, ...panelNames]) assert.ok(links.includes(`\`${name}\``), name);
});

it('says what each choice in Share writes', () => {
  for (const [name, { title }] of Object.entries(purposes).slice(1)) {
    const [, written] = RegExp(`\\| ${title} \\| \`(.*?)\``).exec(embedding);
    const { hide, open, practice } = readView(Object.fromEntries(new URLSearchParams(written)));
    assert.deepEqual({ hide, open, practice }, shownFor(name));
  }
});

it('has good values in the tags of the recipes', () => {
  const tags = recipes.match(/<n-queens [^>{]*>/g);
  assert.ok(tags.length > 3);
  for (const text of tags)
    readView(Object.fromEntries([...text.matchAll(/(\w+)="(.*?)"/g)].map((match) => match.slice(1))));
});

inChromium('the examples on embedding', (context) => {
  const host = useHosts(context);
  const online = (text) => text.replaceAll('https://example.org/n-queens/', context.site.url);

  it('show a tag under the smallest policy', async () => {
    // img-src is for the host's own icon.
    const own = `${policy.trim().replace("'self'", context.site.url)}; img-src 'self'`;
    const { events, seen } = await host(online(tag), { script: false, policy: own });
    await eventually(async () => assert.equal((await events('nq-step')).at(-1).step, 12));
    assert.deepEqual([await events('nq-error'), (await seen()).violations], [[], []]);
  });

  it('style the element', async () => {
    const { find } = await host(`<style>${styles}</style><n-queens></n-queens>`);
    const border = await (await find('[part="results"]')).evaluate((card) => getComputedStyle(card).borderTopWidth);
    assert.deepEqual([border, await (await find('canvas')).evaluate((canvas) => canvas.clientWidth)], ['1px', 320]);
  });

  it('say "Solved!" only while the exercise is solved', async () => {
    const { page, squareAt, find, scene } = await host(exercise);
    const says = (text) =>
      eventually(async () => assert.equal(await page.$eval('#verdict', (verdict) => verdict.textContent), text), 20);
    await find('nq-puzzle');
    for (const [row, column] of [1, 3, 0, 2].entries()) {
      await page.mouse.click(...(await squareAt(row, column)));
      await eventually(async () => assert.equal((await scene()).queens.length, row + 1));
    }
    await says('Solved!');
    await page.$eval('#exercise', (element) => element.setAttribute('theme', 'dark'));
    await frames(page);
    await says('Solved!');
    await page.mouse.click(...(await squareAt(0, 1)));
    await says('');
  });

  it('drive a frame, and follow its height', async () => {
    const { page, events } = await host(`${online(iframe)}<script>${parentScript}</script>`, { script: false });
    await eventually(async () => assert.equal((await events('nq-step')).at(-1).step, 39));
    await eventually(async () => {
      assert.equal(
        Number(await page.$eval('iframe', (frame) => frame.height)),
        (await events('nq-height')).at(-1).height,
      );
    });
  });
});
