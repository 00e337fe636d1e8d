import assert from 'node:assert/strict';
import { it } from 'node:test';
import { dist, eventually, inChromium } from './harness.mjs';
import { frames, useHosts } from './hosts.mjs';
import { dropFile } from './transfer.mjs';

const phone = { width: 375, height: 667 };
const alert = '[role="alert"]';

inChromium('messages on a phone', (context) => {
  const host = useHosts(context);

  it('about a number appear in sight, name what was typed, and go with the next success', async () => {
    const fields = [
      ['#n=8', 'N, the size of the board', 'abc', /not “abc”/, 6],
      ['#n=8', 'Solution number', 'abc', /not “abc”/, 2],
      ['#n=8', 'Solution number', 93, /this board has 92 solutions/, 2],
      ['#n=4&mode=learn', 'Step', 'abc', /not “abc”/, 2],
      ['#n=4&mode=learn', 'Step', 500, /finishes at step 95/, 2],
      ['#mode=learn&method=min-conflicts', 'Seed', 'abc', /not “abc”/, 2],
    ];
    const { page, enter, sees, assertInSight } = await context.open('', phone);
    await sees(/92 solutions/);
    for (const [hash, label, bad, message, good] of fields) {
      await page.evaluate((hash) => location.assign(hash), hash);
      await enter(label, bad);
      await sees(message, alert);
      await assertInSight(alert);
      await assertInSight(`[aria-label="${label}"]`);
      await enter(label, good);
      await sees(/^$/, alert);
    }
  });

  it('stay in sight when a panel above them grows, until the reader scrolls away', async () => {
    const { page, enter, find, assertInSight } = await context.open('#n=8', phone);
    await enter('Solution number', 'abc');
    await assertInSight(alert);
    const grow = async (padding) => {
      await (await find('[part="results"]')).evaluate(
        (card, size) => card.style.setProperty('padding-bottom', size),
        padding,
      );
      await frames(page);
    };
    await grow('400px');
    await assertInSight(alert);
    await page.mouse.move(5, 300);
    await eventually(async () => {
      await page.mouse.wheel({ deltaY: -600 });
      assert.equal(await page.evaluate('scrollY'), 0);
    }, 20);
    await grow('500px');
    assert.equal(await page.evaluate('scrollY'), 0);
  });

  it('outlast the steps of a playing lesson, but not a step by the reader', async () => {
    const { page, enter, sees, text } = await context.open('#mode=learn&autoplay', phone);
    await enter('N, the size of the board', 'abc');
    const step = await page.$eval('n-queens', (element) => element.step);
    await page.waitForFunction((step) => document.querySelector('n-queens').step > step, {}, step);
    assert.match(await text(alert), /not “abc”/);
    await page.$eval('n-queens >>> nq-board', (board) => board.focus());
    await page.keyboard.press('ArrowRight');
    await sees(/^$/, alert);
  });

  it('about the whole view stay in sight and outlast a change of theme, but not their cause', async () => {
    const { page, sees, text, press, assertInSight } = await context.open('#n=8&solution=500', phone);
    await sees(/There is no solution 500: this board has 92/, alert);
    await page.click('#theme');
    await page.evaluate(() => scrollTo(0, 400));
    await frames(page);
    assert.match(await text(alert), /There is no solution 500/);
    await assertInSight(alert);
    await press('Previous solution');
    await sees(/^$/, alert);
  });

  const skip = context.name !== 'chromium' && 'Only Chromium lets a test drop what is on disk.';
  it('name a dropped folder or picture as such, on the page and in an embed', { skip }, async () => {
    for (const address of ['index.html', 'embed.html']) {
      const { page, find, sees, assertInSight } = await context.open(address, phone);
      await sees(/92 solutions/);
      const session = await page.createCDPSession();
      for (const [name, message] of [
        ['v1', /^v1 is a folder/],
        ['preview.png', /^preview\.png is a picture/],
      ]) {
        const data = { items: [], files: [dist + name], dragOperationsMask: 1 };
        // As in a real drag, the pointer hovers a while: Chromium drops only where it has heard the page accept.
        for (const type of ['dragEnter', 'dragOver', 'dragOver', 'dragOver']) {
          await session.send('Input.dispatchDragEvent', { type, x: 180, y: 250, data });
          await frames(page);
        }
        await session.send('Input.dispatchDragEvent', { type: 'drop', x: 180, y: 250, data });
        await sees(message, alert);
        await assertInSight(alert);
      }
      await (await find('[part="results"]')).evaluate((card) => card.style.setProperty('padding-bottom', '400px'));
      await frames(page);
      await assertInSight(alert);
    }
  });

  it('say where a file belongs that is dropped on a lesson, until the view changes', async () => {
    const { page, find, press } = await context.open('#n=4&mode=learn', phone);
    const notice = () => page.$eval('#notice', ({ textContent }) => textContent);
    await find('nq-learn canvas');
    await dropFile(page, '2 4 1 3');
    await eventually(async () => assert.match(await notice(), /Drop a board in Solve or Puzzle/), 20);
    await press('Solve');
    assert.equal(await notice(), '');
  });

  it("stay clear of a host's sticky header", async () => {
    const body = '<n-queens solution="500" style="--nq-sticky-top: 60px"></n-queens><div style="height: 2000px"></div>';
    const { page, find } = await host(body, phone);
    const message = await find(alert);
    await page.evaluate(() => scrollTo(0, 300));
    assert.equal((await message.boundingBox()).y, 60);
  });
});
