import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, inChromium } from './harness.mjs';

const phone = { width: 375, height: 667, hasTouch: true };

inChromium('Solve on a phone', ({ open }) => {
  it('refuses a bad solution number beside its field, until a good one is given', async () => {
    const { enter, sees, text, assertInSight } = await open('#n=8', phone);
    await sees(/92 solutions/);
    await enter('Solution number', 'abc');
    await sees(/from 1 to 92, not “abc”/, '[part=controls] .error');
    await enter('Solution number', '93');
    await sees(/no solution 93: this board has 92 solutions/, '[part=controls] .error');
    await assertInSight('.error');
    await enter('Solution number', '5');
    await eventually(async () => assert.equal(await text('.error'), ''));
  });

  it('gives the total for a number past the end, even without a count on show', async () => {
    const { sees } = await open('#n=12&solution=20000&hide=results,controls', phone);
    await sees(/no solution 20,000: this board has 14,200 solutions/, '.error');
  });

  it('shows a solution beside the message about a name that it cannot follow', async () => {
    const { page, sees, scene } = await open('#n=8&queens=a1&unique', phone);
    await sees(/unique needs an empty board.*of 4/);
    await eventually(async () => assert.equal((await scene()).solution?.length, 8));
    await page.evaluate(() => location.assign('#n=30&solution=5'));
    await sees(/at most 20 free rows.*Solved and checked/);
  });

  it('moves through the gallery by pages, and to its ends', async () => {
    const { page, find, sees } = await open('#n=8&open=gallery', phone);
    await sees(/of 92/);
    await (await find('.scroller')).focus();
    for (const [key, number] of [
      ['End', 92],
      ['PageDown', 92],
      ['Home', 1],
      ['PageDown', '[3-9]'],
      ['PageUp', 1],
    ]) {
      await page.keyboard.press(key);
      await sees(new RegExp(`^${number}$`), '.tile[aria-selected=true]');
    }
  });

  it('shows how far a far solution is, and can stop looking', async () => {
    const { enter, find, press, sees } = await open('#n=20&hide=results', phone);
    await enter('Solution number', '30,000,000,000');
    await find('progress[aria-label="Finding the solution"]');
    await press('Stop');
    await sees(/Finding the solution takes a while/);
  });

  it('starts a game with a tap on an empty square, but not on a queen', async () => {
    const { page, scene, squareAt, press, sees } = await open('#n=8', phone);
    await eventually(async () => assert.equal((await scene()).solution?.[0], 0));
    await page.touchscreen.tap(...(await squareAt(0, 0)));
    await page.touchscreen.tap(...(await squareAt(7, 1)));
    await eventually(() => assert.match(page.url(), /mode=puzzle&moves=r8c2$/));

    await press('Solve');
    await sees(/92 solutions, 12/);
    await press('Try it yourself');
    await eventually(() => assert.match(page.url(), /mode=puzzle&moves=r8c2$/));
  });

  it('does not end a running count for a stray tap', async () => {
    const { page, sees, squareAt, press } = await open('#n=25', phone);
    await press('Start');
    await page.touchscreen.tap(...(await squareAt(20, 2)));
    await press('Stop');
    await sees(/paused/, '.headline');
  });

  it('stays in the mode that the author of a figure chose', async () => {
    const { page, scene, squareAt } = await open('#n=8&hide=header', phone);
    await eventually(async () => assert.ok((await scene()).solution));
    await page.touchscreen.tap(...(await squareAt(7, 1)));
    assert.equal(await page.$eval('n-queens', (element) => element.mode), 'solve');
  });
});
