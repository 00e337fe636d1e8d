import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { load } from '../load.mjs';
import { eventually, inChromium, inEachBrowser } from './harness.mjs';

/** Share's Picture, open on a view. */
async function picturesOf(open, hash) {
  const opened = await open(hash);
  const { page } = opened;
  await opened.find('[part]');
  await page.click('#open-share');
  await page.click('#share [value=picture]');
  const image = () => page.evaluate(() => document.querySelector('#share-image')?.src);
  /** Does something, and waits for the picture to be drawn anew. */
  const redraw = async (act) => {
    const before = await image();
    await act();
    await eventually(async () => assert.notEqual(await image(), before), 20);
  };
  await page.waitForSelector('#share-image');
  const form = {
    offered: () => page.$$eval('#share-panels input', (boxes) => boxes.map(({ name }) => name)),
    click: (selector) => redraw(() => page.click(`#share ${selector}`)),
    show: (purpose) => redraw(() => page.select('#share [name=purpose]', purpose)),
    async type(name, value) {
      await page.$eval(`#share [name=${name}]`, (field) => field.select());
      await redraw(() => page.type(`#share [name=${name}]`, `${value}\n`));
    },
    describes: (pattern) =>
      eventually(async () => assert.match(await page.$eval('#share-image', ({ alt }) => alt), pattern), 30),
    status: () => page.$eval('#share-picture + [role=status]', ({ textContent }) => textContent),
    save: (format) => saved(page, format),
  };
  return { ...opened, ...form };
}

/** Presses Save, and gives the file. */
async function saved(page, format) {
  await page.evaluate(() => {
    globalThis.download = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this);
      };
    });
  });
  await page.click(`#share-picture [value=${format}]`);
  const { name, address } = await page.evaluate(async () => {
    const { href, download: name } = await globalThis.download;
    const reader = new FileReader();
    reader.readAsDataURL(await (await fetch(href)).blob());
    await new Promise((resolve) => reader.addEventListener('load', resolve));
    return { name, address: reader.result };
  });
  const bytes = Buffer.from(address.split(',')[1], 'base64');
  const texts = format === 'svg' ? [...`${bytes}`.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text) : [];
  return { name, address, bytes, text: texts.join(' ') };
}

/** As the browser draws the file at a width. */
async function pixelsOf(page, address, width) {
  const { data, ...size } = await page.evaluate(
    async (src, wanted) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const [width, height] = [wanted, Math.round((wanted * image.height) / image.width)];
      const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
      context.drawImage(image, 0, 0, width, height);
      const bytes = context.getImageData(0, 0, width, height).data;
      return { width, height, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
    },
    address,
    width,
  );
  return { ...size, data: Buffer.from(data, 'base64') };
}

/** Each frame as a viewer shows it. */
function framesOf(bytes) {
  const gif = new GifReader(bytes);
  const { width, height } = gif;
  const screen = new Uint8Array(4 * width * height);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    const before = screen.slice();
    gif.decodeAndBlitFrameRGBA(index, screen);
    const info = gif.frameInfo(index);
    const data = screen.slice();
    if (info.disposal === 2) screen.fill(0);
    if (info.disposal === 3) screen.set(before);
    return { ...info, width, height, data };
  });
  return { frames, loops: gif.loopCount() === 0 };
}

/** The greatest difference, out of 255, between the mean colours of two pictures in any block of 24 pixels square. */
function difference(a, b) {
  const block = 24;
  const sums = new Map();
  for (let at = 0; at < Math.min(a.data.length, b.data.length); at++) {
    const [x, y] = [(at >> 2) % a.width, (at >> 2) / a.width];
    const key = 4 * (Math.floor(y / block) * a.width + Math.floor(x / block)) + (at % 4);
    sums.set(key, (sums.get(key) ?? 0) + a.data[at] - b.data[at]);
  }
  return Math.max(...[...sums.values()].map(Math.abs)) / block ** 2;
}

const alike = 22;
const alphaAtCorner = ({ data }) => data[3];

test("an animation's tree keeps each branch in place, and shows the whole path even inside a folded one", async () => {
  const { Lesson, TreeFigure } = await load('engine/lessons/lesson.ts', 'draw/tree-figure.ts');
  const lesson = new Lesson(8);
  const last = await lesson.go({ to: 9000 });
  const whole = new TreeFigure(last, 560).branches;
  assert.ok(whole.some(({ kind }) => kind === 'folded'));
  const places = new Map(whole.filter(({ node }) => node).map(({ node, x }) => [node.step, x]));
  for (let to = 0; to <= 9000; to += 250) {
    const moment = await lesson.go({ to });
    const drawn = new TreeFigure(moment, 560, { last }).branches.filter(({ node }) => node);
    for (const { node, x, parent } of drawn) assert.equal(x, places.get(node.step) ?? parent.x);
    assert.deepEqual(
      drawn.filter(({ node }) => node.onPath).map(({ node }) => [node.row, node.column]),
      moment.path,
    );
  }
  lesson.close();
});

inEachBrowser('Pictures', ({ open }) => {
  test("a lesson's step has the parts that the preview shows, alike as SVG and PNG", async () => {
    const { page, text, offered, show, save, describes, assertAccessible } = await picturesOf(
      open,
      '#n=6&mode=learn&method=diagonals&step=60&theme=light&language=python',
    );
    assert.deepEqual(await offered(), ['board', 'sentence', 'structure', 'code', 'tree', 'compare']);
    const [svg, png] = [await save('svg'), await save('png')];
    assert.equal(svg.name, '6-queens-diagonals-step-60.svg');
    for (const part of ['falling', 'def ', 'Nodes', await text('[part=sentence]')])
      assert.ok(svg.text.includes(part), part);
    const width = Number(/width="(\d+)"/.exec(svg.bytes)[1]);
    assert.equal(png.bytes.readUInt32BE(16), 2 * width);
    const apart = difference(await pixelsOf(page, svg.address, width), await pixelsOf(page, png.address, width));
    assert.ok(apart < alike, `They differ by ${apart}.`);
    await assertAccessible();
    await show('tree');
    await describes(/^The search tree so far\.$/);
    await show('board');
    assert.match(`${(await save('svg')).bytes}`, /width="640" height="640"/);
  });

  test("a GIF's frames are the stills of its steps, and it rests on a solution and at its end", async () => {
    const { page, click, type, save } = await picturesOf(
      open,
      '#n=4&mode=learn&method=diagonals&step=36&until=41&speed=5&theme=dark&hide=tree',
    );
    await click('[value=animation]');
    const gif = await save('gif');
    assert.equal(gif.name, '4-queens-diagonals-steps-36-41.gif');
    assert.match(
      await page.$eval('#share-text', ({ value }) => value),
      /^\[!\[\w.* steps 36 to 41\]\(4-queens-diagonals-steps-36-41\.gif\)\]\(http.*#n=4&mode=learn&.*until=41.*\)$/,
    );
    const { frames, loops } = framesOf(gif.bytes);
    assert.ok(loops && frames.every((frame) => !frame.has_local_palette));
    assert.deepEqual(
      frames.map(({ delay }) => delay),
      [20, 20, 20, 170, 20, 220],
    );
    assert.ok(frames[1].data_length < frames[0].data_length / 2);
    await click('[value=still]');
    for (const index of [5, 3, 1]) {
      await type('step', 36 + index);
      const still = await pixelsOf(page, (await save('png')).address, frames[0].width);
      const [same, before] = [difference(frames[index], still), difference(frames[index - 1], still)];
      assert.ok(same < alike && before > alike, `Frame ${index} differs by ${same}, and the one before by ${before}.`);
    }
  });
});

inChromium('Pictures', ({ open }) => {
  test('a GIF can keep only the moves, up to the next solution, on a transparent background', async () => {
    const { page, click, save } = await picturesOf(open, '#n=4&mode=learn&hide=all&open=sentence');
    for (const control of ['[value=animation]', '[name=movesOnly]']) await click(control);
    const opaque = framesOf((await save('gif')).bytes).frames;
    // The start, eight queens placed, four taken back, and the solution.
    assert.equal(opaque.length, 14);
    await click('[name=transparent]');
    const clear = framesOf((await save('gif')).bytes).frames;
    const background = opaque[0].data.slice(0, 4);
    for (const [index, frame] of clear.entries()) {
      assert.equal(alphaAtCorner(frame), 0);
      const onBackground = frame.data.map((value, at) => (frame.data[at | 3] ? value : background[at % 4]));
      assert.ok(
        difference({ ...frame, data: onBackground }, opaque[index]) < 1,
        `Frame ${index} keeps a trace of another.`,
      );
    }
    await click('[value=still]');
    for (const format of ['png', 'svg'])
      assert.equal(alphaAtCorner(await pixelsOf(page, (await save(format)).address, 200)), 0);
  });

  test("an animation's tree grows into the still of its last step, and nothing in it moves", async () => {
    const { page, click, type, save } = await picturesOf(open, '#n=5&mode=learn&hide=all,board&open=tree&theme=light');
    await click('[value=animation]');
    const { frames } = framesOf((await save('gif')).bytes);
    const last = frames.at(-1);
    // Up to the first solution of N = 5 no queen is taken back, so only the counts on the right may ever fade.
    const fades = (at, { data }) => (at / 4) % last.width < 0.85 * last.width && last.data[at] - data[at] > 100;
    for (const [step, frame] of frames.entries()) {
      const gone = frame.data.filter((_, at) => fades(at, frame)).length;
      assert.ok(gone < 100, `${gone} values of step ${step} are gone from the last.`);
    }
    assert.ok(difference(frames[3], last) > alike);
    await click('[value=still]');
    await type('step', frames.length - 1);
    assert.ok(difference(last, await pixelsOf(page, (await save('png')).address, last.width)) < alike);
  });

  test("after Save, the picture's Markdown is in sight", async () => {
    const { page, offered, save } = await picturesOf(open, '#n=4&mode=learn');
    assert.ok(!(await offered()).includes('structure'), 'Plain backtracking has no diagram.');
    await save('png');
    assert.ok(await (await page.waitForSelector('#share-action')).isIntersectingViewport());
  });

  test('Save takes a range that has only just been typed', async () => {
    const { page, click, save } = await picturesOf(open, '#n=4&mode=learn&hide=all');
    await click('[value=animation]');
    await page.type('#share [name=until]', '2');
    assert.equal(framesOf((await save('gif')).bytes).frames.length, 3);
  });

  test('a long GIF shows progress and can be cancelled, and a longer one is refused', async () => {
    const { page, click, type, status } = await picturesOf(open, '#n=8&mode=learn');
    await click('[value=animation]');
    await page.click('#share [value=gif]');
    await page.waitForFunction(() => document.querySelector('#share progress')?.value > 0);
    await page.click('#share [value=gif]');
    await page.waitForSelector('#share progress', { hidden: true });
    assert.equal(await page.$('#share-text'), null);
    await type('until', 1_000_000);
    assert.match(await status(), /over 2,000 steps.* End it by step 1,999, or keep only the moves of queens/);
    assert.ok(await page.$('#share .share-warning[role=status]'));
  });

  test("a handout of N = 4's first solution fits a page, and looks the same after rsvg-convert", async () => {
    const { page, click, save } = await picturesOf(open, '#n=4&mode=learn&theme=light');
    await click('[value=handout]');
    const { bytes, text, address } = await save('svg');
    assert.deepEqual(
      text.match(/Step \d+/g),
      Array.from({ length: 40 }, (_, step) => `Step ${step}`),
    );
    assert.match(text, /Step 7 [\d •]+Row 3, column 1 is attacked/);
    const [width, height] = /width="(\d+)" height="(\d+)"/.exec(bytes).slice(1).map(Number);
    assert.ok(height / width <= 297 / 210, `It is ${width} by ${height}.`);
    const pdf = execFileSync('rsvg-convert', ['-f', 'pdf'], { input: bytes });
    const png = execFileSync('pdftocairo', ['-png', '-singlefile', '-scale-to', `${2 * height}`, '-', '-'], {
      input: pdf,
      maxBuffer: 1e8,
    });
    const converted = await pixelsOf(page, `data:image/png;base64,${png.toString('base64')}`, 500);
    const apart = difference(await pixelsOf(page, address, 500), converted);
    assert.ok(apart < alike, `They differ by ${apart}.`);
  });

  test('the comparison is saved as its chart', async () => {
    const { show, describes, save } = await picturesOf(open, '#n=4&mode=learn');
    await show('compare');
    await describes(/Backtracking/);
    assert.match((await save('svg')).text, /Checks.*Backtracking/);
  });

  test('Solve saves its board with its labels, its gallery, and its rotations and reflections', async () => {
    const { click, offered, describes, save } = await picturesOf(open, '#n=6&labels=difference');
    assert.deepEqual(await offered(), ['board', 'symmetries', 'gallery']);
    await describes(/with 6 queens/);
    const { name, text } = await save('svg');
    assert.equal(name, 'queens-6.svg');
    assert.match(text, /−5/);
    for (const part of ['gallery', 'board']) await click(`[name=${part}]`);
    await describes(/^Solutions 1 to 4\.$/);
    assert.equal((await save('svg')).text, '1 2 3 4');
    for (const part of ['symmetries', 'gallery']) await click(`[name=${part}]`);
    await describes(/^The eight rotations/);
    assert.match((await save('svg')).text, /¼ turn.*½ turn/);
  });

  test("an exercise's picture gives nothing away", async () => {
    const { page, offered, describes } = await picturesOf(open, '#n=4&mode=learn&practice');
    await describes(/^A board of 4 by 4 squares, with 0 queens\.$/);
    assert.ok(!(await offered()).includes('sentence'));
    assert.equal(await page.$('#share [value=animation]'), null);
  });

  test('a refused export reports beside its button, until the next choice', async () => {
    const { sees, press, text, assertInSight } = await open('#n=1000001&open=export', { width: 375, height: 667 });
    await sees(/Solved and checked/);
    await press('Chess');
    await press('Download Text');
    await sees(/only a list of columns can be written/, 'nq-export .error');
    await assertInSight('nq-export .error');
    await press('Columns');
    assert.equal(await text('.error'), '');
  });
});
