import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { eventually, inChromium } from './harness.mjs';

const setting = (page, name) => page.$eval('n-queens', (element, name) => element.settings[name], name);
const becomes = (page, name, text) => eventually(async () => assert.equal(await setting(page, name), text), 20);
const hashBecomes = (page, hash) =>
  eventually(async () => assert.equal(await page.evaluate('location.hash'), hash), 20);

async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

inChromium("the page's history and keys", ({ open }) => {
  afterEach(async () => (await open('icon.svg')).page.evaluate(() => localStorage.clear()));

  it('adds one entry for a key that is held down', async () => {
    const { page, sees, button } = await open('#n=8');
    await sees(/92 solutions/);
    const entries = await page.evaluate('history.length');
    await (await button('Next solution')).focus();
    for (let solution = 2; solution <= 6; solution++) {
      await page.keyboard.down('Enter');
      await becomes(page, 'solution', `${solution}`);
    }
    await page.keyboard.up('Enter');
    await hashBecomes(page, '#n=8&solution=6');
    assert.equal(await page.evaluate('history.length'), entries + 1);
    await page.keyboard.press('Enter');
    await hashBecomes(page, '#n=8&solution=7');
    assert.equal(await page.evaluate('history.length'), entries + 2);
  });

  it('catches up after the browser has refused a change of address', async () => {
    const { page, sees, press } = await open('#n=8');
    await sees(/92 solutions/);
    await page.evaluate(() => {
      history.pushState = history.replaceState = () => {
        throw new DOMException('Too many changes', 'SecurityError');
      };
    });
    await press('Next solution');
    await sees(/^1 6 8 3 7 4 2 5$/, '.columns');
    await page.evaluate(() => delete history.replaceState);
    await hashBecomes(page, '#n=8&solution=2');
  });

  it('keeps the theme on Back, and takes it from a new address', async () => {
    const { page, sees, press } = await open('#n=8');
    await sees(/92 solutions/);
    await press('Next solution');
    await page.click('#theme');
    await page.evaluate(() => history.back());
    await hashBecomes(page, '#n=8&theme=light');
    await page.evaluate(() => location.assign('#n=6&theme=dark'));
    await becomes(page, 'theme', 'dark');
  });

  it('carries the chosen theme to the tutorial and to the next visit', async () => {
    const { page, sees } = await open('');
    await sees(/92 solutions/);
    for (const theme of ['light', 'dark']) {
      await page.click('#theme');
      await becomes(page, 'theme', theme);
    }
    const themeAt = async (address) => (await open(address)).page.$eval('html', (root) => root.dataset.theme);
    assert.equal(await themeAt('tutorial.html'), 'dark');
    assert.equal(await themeAt('#n=6'), 'dark');
    assert.equal(await themeAt('#n=6&theme=light'), 'light');
    assert.equal(await themeAt('embed.html'), 'auto');
  });

  it('leaves every entry as it was, around an address with a bad N', async () => {
    const { page, sees } = await open('#n=6');
    await sees(/4 solutions/);
    const addresses = ['#n=6', '#n=abc', '#n=5'];
    await page.evaluate(() => location.assign('#n=abc'));
    await sees(/not “abc”/);
    await page.evaluate(() => location.assign('#n=5'));
    await sees(/10 solutions/);
    for (const [move, entry, shown] of [
      [-1, 1, /not “abc”.*92 solutions/],
      [-1, 0, /4 solutions/],
      [1, 1, /not “abc”.*92 solutions/],
      [1, 2, /10 solutions/],
    ]) {
      await page.evaluate((move) => history.go(move), move);
      await sees(shown);
      await hashBecomes(page, addresses[entry]);
    }
  });

  it('selects the old N after a refused one, so that typing replaces it', async () => {
    const { page, sees, enter } = await open('#n=8');
    await enter('N, the size of the board', 'abc');
    await sees(/not “abc”/);
    await page.keyboard.type('6\n');
    await becomes(page, 'n', '6');
  });

  it("names a lesson's language in its link, so that a reader's habit does not change its numbers", async () => {
    const { page, press } = await open('#n=4');
    await press('Learn');
    await hashBecomes(page, '#n=4&mode=learn&language=pseudocode');
  });

  it('keeps a practice on when N changes, and starts it afresh', async () => {
    const { page, press } = await open('#n=4&mode=learn&practice&step=5&until=20');
    await press('Larger board');
    await becomes(page, 'n', '5');
    assert.equal(await setting(page, 'practice'), '1');
    assert.equal(await setting(page, 'step'), undefined);
  });

  it('keeps the last of two quick moves across a reload', async () => {
    const { page, find } = await open('#n=4&mode=puzzle');
    await find('nq-puzzle');
    const reloaded = new Promise((resolve) => page.once('load', resolve));
    await page.$eval('n-queens', (element) => {
      for (const moves of ['r1c2', 'r1c2,r2c4']) void Object.assign(element, { moves }).settings;
      location.reload();
    });
    await reloaded;
    await becomes(page, 'moves', 'r1c2,r2c4');
  });

  it('takes a paste on a fresh page', async () => {
    const { page, find, sees } = await open('');
    await find('.import');
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '2 4 1 3');
      document.body.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
    });
    await sees(/valid solution/, '.import');
  });

  it('undoes a change of N from its field, its buttons or anywhere', async () => {
    const { page, find, enter, press } = await open('#n=4&mode=puzzle&moves=r1c2');
    await find('nq-puzzle');
    const leaveHeader = () => page.click('h1');
    for (const change of [
      () => enter('N, the size of the board', 6),
      () => press('Larger board'),
      () => press('Larger board').then(leaveHeader),
    ]) {
      await change();
      await becomes(page, 'moves', undefined);
      await withControl(page, 'z');
      await becomes(page, 'moves', 'r1c2');
    }
  });

  it('remembers the language that the reader chose, which an embed does not', async () => {
    const { page, find } = await open('#n=4&mode=learn');
    await find('nq-learn');
    await page.$eval('n-queens', (element) => void Object.assign(element, { language: 'python' }).settings);
    const languageAt = async (address) => setting((await open(address)).page, 'language');
    assert.equal(await languageAt('#mode=learn&language=java'), 'java');
    assert.equal(await languageAt('embed.html#mode=learn'), undefined);
    assert.equal(await languageAt('#mode=learn&step=3'), 'python');
    const solve = await open('#n=6');
    await solve.sees(/4 solutions/);
    await solve.press('Next solution');
    await hashBecomes(solve.page, '#n=6&solution=2');
  });

  it('drops the message about a bad link together with that link', async () => {
    const { page, sees, press } = await open('#n=6&hide=al');
    await sees(/not “al”.*4 solutions/);
    await press('Next solution');
    await hashBecomes(page, '#n=6&solution=2');
    await sees(/^$/, '[role="alert"]');
  });

  it("keeps the page's header on one row on a phone, with room for a finger on each control", async () => {
    const { page, sees } = await open('#n=8', { hasTouch: true });
    await sees(/92 solutions/);
    for (const width of [320, 375]) {
      await page.setViewport({ width, height: 667, hasTouch: true });
      const middles = await page.$$eval('h1, nav > *', (items) =>
        items.map((item) => item.offsetTop + item.offsetHeight / 2),
      );
      assert.ok(Math.max(...middles) - Math.min(...middles) < 3, `${middles}`);
      const tooSmall = await page.evaluate(() => {
        const own = document.querySelector('n-queens').shadowRoot.querySelectorAll('.header :is(button, input)');
        return [...document.querySelectorAll('nav > *'), ...own]
          .filter(({ offsetWidth, offsetHeight }) => offsetWidth < 44 || offsetHeight < 44)
          .map(({ outerHTML }) => outerHTML);
      });
      assert.deepEqual(tooSmall, []);
    }
  });
});
