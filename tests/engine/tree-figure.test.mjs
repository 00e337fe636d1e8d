import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from '../load.mjs';

const { Lesson, TreeFigure, catalogue, grafted, lineageOf, methods, squareOf } = await load(
  'engine/lessons/lesson.ts',
  'engine/lessons/methods.ts',
  'draw/tree-figure.ts',
  'draw/tree-layout.ts',
  'methods/index.ts',
);

const searches = methods.filter((method) => catalogue[method].search === 'tree');
const phone = 300;

async function using(n, method, use) {
  const lesson = new Lesson(n, { method });
  return use(lesson).finally(() => lesson.close());
}

const momentAt = (n, method, to = Infinity) => using(n, method, (lesson) => lesson.go({ to }));
const ofKind = (figure, kind) => figure.branches.filter((branch) => branch.kind === kind);

function textsOf(figure) {
  const texts = [];
  const skip = () => {};
  figure.paint({ text: (text) => texts.push(text), rectangle: skip, polyline: skip, polygon: skip, shape: skip }, {});
  return texts;
}

test('the whole tree of N = 4 to 6 fits a phone', async () => {
  for (const method of searches) {
    for (const n of method === 'permutations' ? [4] : [4, 5, 6]) {
      const moment = await momentAt(n, method);
      const figure = new TreeFigure(moment, phone, catalogue[moment.method]);
      assert.equal(ofKind(figure, 'node').length, moment.frame.queensPlaced, `${method}, N = ${n}`);
    }
  }
});

test('every square that was tried is a node or a cross, and a cross is attacked from above', async () => {
  for (const [n, width] of [
    [4, 320],
    [5, 1100],
  ]) {
    const moment = await momentAt(n, 'backtracking');
    const figure = new TreeFigure(moment, width, catalogue[moment.method]);
    assert.equal(figure.branches.length, moment.frame.squaresTried);
    for (const branch of figure.branches) {
      const [row, column] = squareOf(branch);
      const above = lineageOf(branch).slice(1, -1).map(squareOf);
      const isAttacked = above.some(([r, c]) => c === column || Math.abs(c - column) === row - r);
      assert.equal(branch.kind === 'rejected', isAttacked);
    }
  }
});

test('at any step and width, everything stays inside the figure, in order, with no node lost', async () => {
  const cases = fc.record({
    n: fc.constantFrom(1, 4, 6, 8, 12, 32),
    method: fc.constantFrom(...searches),
    step: fc.nat(30_000),
    width: fc.integer({ min: 200, max: 1600 }),
  });
  const holds = async ({ n, method, step, width }) => {
    const moment = await momentAt(n, method, step);
    const figure = new TreeFigure(moment, width, catalogue[moment.method]);
    const rightmost = [];
    let nodes = 0;
    for (const branch of figure.branches) {
      const [x, y] = figure.pointOf(branch);
      assert.ok(x > (rightmost[branch.depth] ?? 0) && x < width && y < figure.height);
      rightmost[branch.depth] = x;
      if (branch.node) nodes += 1 + (branch.kind === 'folded' ? branch.node.descendants : 0);
    }
    assert.equal(nodes, moment.frame.queensPlaced);
  };
  await fc.assert(fc.asyncProperty(cases, holds), { seed: 1, numRuns: 150 });
});

test('a finished N = 8 gives the nodes of each row, and its branches open down to a solution', async () => {
  await using(8, 'backtracking', async (lesson) => {
    const moment = await lesson.go({ to: Infinity });
    let figure = new TreeFigure(moment, 640);
    // OEIS A319284.
    assert.match(textsOf(figure).join(' '), /1 8 2 42 3 140 4 344 5 568 6 550 7 312 8 92/);
    assert.deepEqual(
      ofKind(figure, 'folded').map(({ node }) => node.solutions),
      [4, 8, 16, 18, 18, 16, 8, 4],
    );
    let { tree } = moment;
    const firstFruitful = () => figure.branches.find(({ node, children }) => node?.solutions && !children.length);
    while (firstFruitful().kind === 'folded') {
      const { step } = firstFruitful().node;
      tree = grafted(tree, await lesson.branch(step));
      figure = new TreeFigure({ ...moment, tree }, phone, { opened: step });
    }
    assert.deepEqual(
      lineageOf(firstFruitful()).flatMap(({ node }) => node?.column ?? []),
      [0, 4, 7, 5, 2, 6, 1, 3],
    );
  });
});

test('the nodes of mrv name their rows', async () => {
  const moment = await momentAt(6, 'mrv');
  const figure = new TreeFigure(moment, 1600, catalogue.mrv);
  assert.ok(moment.tree.some(({ row, depth }) => row !== depth - 1));
  assert.deepEqual(
    textsOf(figure).filter((text) => /^r\d/.test(text)),
    moment.tree.map(({ row, column }) => `r${row + 1}c${column + 1}`),
  );
});
