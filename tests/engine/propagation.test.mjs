import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { trace } from '../../dist/n-queens.mjs';
import { movesOf } from './propagation-model.mjs';

// The queens placed on empty boards from N = 1, by a separate simulation of each method's definition.
const placements = {
  'forward-checking': [1, 2, 5, 16, 53, 130, 463, 1724, 7031],
  mrv: [1, 2, 5, 16, 53, 118, 393, 1360, 5399],
  'arc-consistency': [1, 0, 0, 10, 47, 44, 271, 768, 3137],
};
// OEIS A000170.
const totals = [1, 0, 0, 2, 10, 4, 40, 92, 352];

async function run(problem, method) {
  const moves = [];
  let last;
  for await (last of trace(problem, { method })) {
    const { event, row, column, columns } = last;
    if (event === 'place' || event === 'remove') moves.push(`${event} ${row},${column}`);
    if (event === 'solution') moves.push(`solution ${columns}`);
  }
  return { moves, last };
}

const problems = fc.integer({ min: 1, max: 8 }).chain((n) => {
  const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
  const squares = (maxLength) => fc.uniqueArray(square, { maxLength, size: 'max', selector: String });
  return fc.record({ n: fc.constant(n), queens: squares(n > 5 ? 2 : 1), blocked: squares(2 * n) });
});

for (const [method, counts] of Object.entries(placements)) {
  test(`${method} places the known numbers of queens, in the order of a plain model`, async () => {
    for (const [index, count] of counts.entries()) {
      const { moves, last } = await run(index + 1, method);
      assert.deepEqual([last.queensPlaced, last.solutions], [count, totals[index]], `N = ${index + 1}`);
      assert.deepEqual(moves, movesOf(method, { n: index + 1 }));
    }
  });

  test(`${method} follows the plain model on constrained boards`, async () => {
    const agree = async (problem) => assert.deepEqual((await run(problem, method)).moves, movesOf(method, problem));
    await fc.assert(fc.asyncProperty(problems, agree), { seed: 2, numRuns: 150 });
  });
}
