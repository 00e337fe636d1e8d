import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultyPrograms, solutionsOf } from '../engine/faulty-programs.mjs';
import { eventually, inChromium } from './harness.mjs';
import { useHosts } from './hosts.mjs';
import { catchOutput, downloaded, dropFile, dropFiles, paste } from './transfer.mjs';

const lines = (boards) => boards.map((columns) => columns.join(' ')).join('\n');

inChromium('Check my program', (context) => {
  const { open } = context;
  const host = useHosts(context);

  const phone = { width: 375, height: 667 };
  const pressed = '.goals [aria-pressed="true"]';
  const listen = (page) =>
    page.evaluate(() => {
      globalThis.heard = [];
      for (const type of ['nq-result', 'nq-error'])
        addEventListener(type, ({ detail }) => globalThis.heard.push(detail));
    });

  test('from Learn to the mistake, and on to the step that finds the missing solution', async () => {
    const { page, press, sees, scene, find, assertAccessible } = await open('#mode=learn&n=5');
    await press('Check my program');
    await find('nq-review textarea');
    const output = lines(faultyPrograms['absolute-difference']({ n: 5 }));
    await dropFile(page, `My solutions\n${output}`);
    await sees(/4 valid, 6 missing.*Two diagonals share one number.*4 boards on lines 2–5.*1 line passed over/);
    await assertAccessible();
    const { solution } = await scene();
    assert.ok(!output.includes(solution.join(' ')));
    await press('Watch it in Learn');
    await sees(/this is solution 1/, '.sentence');
    assert.match(await page.evaluate('location.hash'), /mode=learn.*step=\d+/);
    await press('Check my program');
    await sees(/4 valid, 6 missing/);
  });

  test('on a phone: a total, another size, source code, and an invalid board', async () => {
    const { page, press, sees, scene, find, assertInSight } = await open('#n=5&open=review', phone);
    await assertInSight('nq-review textarea');
    await dropFile(page, '0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4');
    await press('Check it for N = 8');
    await sees(/2 valid, 90 missing/);
    await dropFile(page, '2113');
    await sees(/The total should be 92 solutions, not 2,113.*rising diagonals.*falling diagonals/);
    await assertInSight('.headline');
    await dropFile(page, 'def solve(n):\n    return []');
    await sees(/paste what it prints/, '.error');
    await assertInSight('.error');
    await dropFile(page, '0 4 7 5 2 6 1 3\n2 4 6 0 3 1 7 0');
    await sees(/on line 2\. The queens in row 3, column 0 and row 7, column 0 share a column/);
    assert.deepEqual((await scene()).lines[0], { from: [3, 0], to: [7, 0], tone: 'danger' });
    await press('Show the line');
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    assert.equal(await (await find('textarea')).evaluate(selected), '2 4 6 0 3 1 7 0');
  });

  test('a paste replaces the text, and text, goal and verdict survive a reload', async () => {
    const { page, press, sees, scene, find } = await open('#n=6&open=review');
    const shown = async () => (await find('textarea')).evaluate(({ value }) => value);
    await (await find('textarea')).type('0 1 2 3 4 5');
    await sees(/this board is not one/);
    await paste(await find('textarea'), '1 3 5 0 2 4');
    await sees(/Correct: one solution.*Your board, on line 1/);
    await sees(/One solution/, pressed);
    assert.deepEqual(Object.values((await scene()).solution), [1, 3, 5, 0, 2, 4]);
    await press('All solutions');
    await sees(/1 valid, 3 missing/);
    await page.reload();
    await sees(/1 valid, 3 missing/);
    assert.equal(await shown(), '1 3 5 0 2 4');

    await paste(await find('textarea'), '2 5 1 4 0 3\n'.repeat(20_000));
    await sees(/The start of the pasted text.*19,999 repeated/);
    assert.match(await shown(), /^2 5 1 4 0 3\n/);
  });

  test('a clue leads, drawn on its example', async () => {
    const { page, sees, scene, find } = await open('#n=6&open=review');
    await find('textarea');
    await dropFile(page, lines(faultyPrograms['no-rising-diagonal']({ n: 6 })));
    await sees(/All \d+ conflicts are on a rising diagonal/, '.clue');
    await sees(/column \+ row is the same/, '.findings');
    assert.ok((await scene()).lines.every(({ from, to }) => from[0] + from[1] === to[0] + to[1]));
  });

  test('“Read as” corrects the reading', async () => {
    const { page, press, sees, find } = await open('#n=4&open=review');
    await find('textarea');
    await dropFile(page, '.Q..\n...Q\nQ...\n..Q.\n\n0 2 1 3');
    await press('Grids');
    await sees(/Correct: one solution.*1 board on lines 1–4, read as a grid/);
    await (await find('.how-read select')).select('lists');
    await sees(/board is not one.*1 board on line 6, read as a list/);
  });

  test('givens that are left over can be dropped', async () => {
    const { page, press, sees } = await open('#n=6&queens=r1c2&open=review');
    await sees(/This board has 1 fixed queen/, '.givens');
    await dropFile(page, lines(solutionsOf({ n: 6 })));
    await sees(/3 invalid/);
    await press('Use an empty board');
    await sees(/Correct: 4 solutions/);
  });

  test('an embedded exercise has no switch, tells its page of every text, and stores nothing', async () => {
    const { page, find, sees, press, text } = await host(
      '<n-queens n="4" open="review" hide="header" blocked="r1c2"></n-queens>',
    );
    const heard = () => page.evaluate('heard.pop()');
    await listen(page);
    await press('It prints nothing');
    await sees(/No boards/);
    await (await find('textarea')).type('3 1 4 2');
    await sees(/Correct: 1 solution/);
    const tallies = { valid: 1, repeated: 0, invalid: 0, missing: 0, wanted: 1 };
    const review = { ...tallies, mistakes: [], clues: [], correct: true, goal: 'all' };
    assert.deepEqual(await heard(), { mode: 'review', n: 4, review });
    assert.equal(await text('.goals'), '');
    await dropFile(page, 'def solve(n):\n    return []');
    await sees(/source code/, '.error');
    assert.equal((await heard()).code, 'invalid-input');
    await page.evaluate("document.querySelector('n-queens').goal = 'count'");
    await dropFile(page, 'Total: 7');
    await sees(/should be 1 solution, not 7/);
    const { goal, total, correct } = (await heard()).review;
    assert.deepEqual([goal, total, correct], ['count', 7, false]);
    assert.equal(await page.evaluate('sessionStorage.length + localStorage.length'), 0);
  });

  test('thirty files give a table, whose rows open, and whose CSV keeps names as text', async () => {
    const view = await open('#n=6', { prepare: catchOutput });
    const { page, press, sees, text, assertAccessible } = view;
    await sees(/4 solutions/, '.count');
    const right = lines(solutionsOf({ n: 6 }));
    await dropFiles(page, {
      ...Object.fromEntries(Array.from({ length: 27 }, (_, index) => [`student ${index + 1}.txt`, right])),
      '=1+1,<b>.txt': lines(faultyPrograms['no-rising-diagonal']({ n: 6 })),
      'one.txt': '1 3 5 0 2 4',
      'wide.txt': [...Buffer.from(right, 'utf16le')],
    });
    await sees(/27 of 30 files are correct/);
    assert.equal((await text('tbody tr')).match(/\.txt/g).length, 30);
    await sees(
      /<b>.txt wrong.* rising diagonal.*one.txt right if one.*student 9.txt.*student 10.txt.*wide.txt unreadable/,
    );
    await assertAccessible();
    const csv = await (await downloaded(view, 'Save as CSV')).evaluate(({ blob }) => blob.text());
    assert.match(csv, /^file,verdict,valid,repeated,invalid,missing,total,clue\n"'=1\+1,<b>.txt",wrong,4,0,\d+,0,,All/);
    await press('=1+1,<b>.txt');
    await sees(/rising diagonal/, '.clue');
    await press('All files');
    await press('One solution');
    await sees(/28 of 30 files are correct/);
  });

  test('the import panel sums up several boards, reaches the bad one, and hands them on', async () => {
    const { page, press, sees, assertInSight } = await open('#n=6', phone);
    await sees(/4 solutions/, '.count');
    await dropFile(page, lines(solutionsOf({ n: 8 }).with(40, [2, 4, 6, 0, 3, 1, 5, 7])));
    await sees(/^91 valid, 1 invalid/, '.summary');
    await assertInSight('.summary');
    await press('Show the bad one');
    await sees(/Board 41: Not a solution/, '.preview');
    await press('Check my program');
    await sees(/91 valid, 1 invalid, 1 missing/);
  });

  test('what the import refuses goes along to the review', async () => {
    const { page, press, sees } = await open('#n=4', phone);
    await sees(/2 solutions/, '.count');
    await dropFile(page, 'Found 1 3 0 2\nFound 2 0 3 1');
    await sees(/line 1.*Check my program/, '.error');
    await press('Check my program');
    await sees(/Correct: 2 solutions/);
  });

  test('the import panel asks about a lone 0, names a picture, and forgets old errors', async () => {
    const { page, press, sees, text, assertInSight } = await open('#n=6', { width: 375, height: 667 });
    await sees(/4 solutions/, '.count');
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['\x89PNG'], 'board.png', { type: 'image/png' }));
      document.querySelector('n-queens').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    });
    await sees(/board.png is a picture/, '.error');
    await assertInSight('.error');
    await dropFile(page, '[2, 4, 6, 0, 3, 1, 7, 0]');
    await press('From 0');
    await sees(/Not a solution/, '.preview');
    await eventually(async () => assert.equal(await text('.error'), ''));
  });
});
