// What the page is told about a lesson: the methods' modules, the tree, and the judging of a reader's moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../load.mjs';

const { Lesson, methods, catalogue, diagramFigure, listingOf, ...modules } = await load(
  'engine/lessons/lesson.ts',
  'engine/lessons/methods.ts',
  'programs/listing.ts',
  'methods/index.ts',
  'draw/diagram.ts',
);
const {
  callsOf,
  diagramOf,
  markOf,
  objectionLabelsOf,
  objectionText,
  practiceSceneOf,
  sceneOf,
  sentenceOf,
  tableOf,
  variablesOf,
} = modules;

const constrained = { n: 5, queens: [[3, 0]], blocked: [[0, 2]] };

async function withLesson(problem, method, use) {
  const lesson = new Lesson(problem, { method });
  return use(lesson).finally(() => lesson.close());
}

const momentAt = (problem, method, to) => withLesson(problem, method, (lesson) => lesson.go({ to }));

function momentsOf(problem, method, most) {
  return withLesson(problem, method, async (lesson) => {
    const moments = [];
    while (moments.length < most && moments.at(-1)?.frame.event !== 'done')
      moments.push(await lesson.go({ to: moments.length }));
    return moments;
  });
}

for (const method of methods) {
  test(`${method} explains every step, in a layout that holds still, and uses each of its marks`, async () => {
    const marks = new Set();
    for (const problem of [1, 3, 4, 5, constrained, 12]) {
      const shapes = new Set();
      for (const moment of await momentsOf(problem, method, problem === 12 ? 60 : 160)) {
        marks.add(markOf(moment));
        for (const base of [0, 1]) {
          const [sentence, variables] = [sentenceOf(moment, base), variablesOf(moment, base)];
          const diagram = diagramOf(moment, base);
          const said = JSON.stringify([
            sentence,
            variables,
            callsOf(moment, base),
            diagram,
            sceneOf(moment, base).labels,
          ]);
          assert.doesNotMatch(said, /undefined|NaN/);
          assert.ok(sentence.length <= 125, sentence);
          // The variables are those of the innermost call of `solve`, whose first argument comes first among them.
          const innermost = callsOf(moment, base).findLast(({ call }) => call.startsWith('solve('))?.call;
          if (catalogue[method].search === 'tree')
            assert.equal(variables[0].value, innermost?.match(/\d+/)[0] ?? '–', said);
          const height = diagram ? diagramFigure(diagram, 405).height : 0;
          assert.ok(height <= 128, `${height} pixels`);
          shapes.add(`${variables.map(({ name }) => name)} ${height}`);
        }
      }
      assert.equal(shapes.size, 1, [...shapes].join('; '));
    }
    marks.delete(undefined);
    const listed = listingOf(method, 'pseudocode', constrained).flatMap(({ mark }) => mark ?? []);
    assert.deepEqual(marks.add('start'), new Set(listed));
  });
}

test('the sentence, the variables, the calls and the diagram count from the base', async () => {
  const moment = await momentAt(5, 'diagonals', 4);
  const told = (base) => [
    sentenceOf(moment, base),
    variablesOf(moment, base).map(({ value }) => value),
    callsOf(moment, base).map(({ call, waitsAt = '' }) => `${call}${waitsAt}`),
    diagramOf(moment, base).description,
  ];
  assert.deepEqual(told(1), [
    'Row 2, column 2 is attacked by the queen in row 1 along a diagonal: falling[5] is set.',
    ['2', '2', '1 · · · ·'],
    ['solve(1)column 1', 'solve(2)'],
    'Set in columns: 1. Set in falling: 5. Set in rising: 2.',
  ]);
  assert.deepEqual(told(0), [
    'Row 1, column 1 is attacked by the queen in row 0 along a diagonal: falling[4] is set.',
    ['1', '1', '0 · · · ·'],
    ['solve(0)column 0', 'solve(1)'],
    'Set in columns: 0. Set in falling: 4. Set in rising: 0.',
  ]);
});

test('the mark names the very test that rejected a square', async () => {
  const marksOf = async (problem, method) => (await momentsOf(problem, method, 6)).map(markOf).slice(1);
  assert.deepEqual(await marksOf(4, 'backtracking'), ['safe', 'place', 'column', 'diagonal', 'safe']);
  assert.deepEqual(await marksOf({ n: 4, blocked: [[0, 0]] }, 'diagonals'), [
    'closed',
    'safe',
    'place',
    'rising',
    'column',
  ]);
});

test('a fixed queen is never said to be placed or taken back', async () => {
  for (const method of methods.filter((each) => each !== 'permutations')) {
    const hers = (await momentsOf({ n: 5, queens: [[0, 1]] }, method, 160)).filter(
      ({ frame }) => frame.row === 0 && ['place', 'remove'].includes(frame.event),
    );
    assert.ok(hers.length > 0, method);
    for (const moment of hers)
      assert.match(
        sentenceOf(moment, 1),
        /^Accept the fixed queen on row 1, column 2|back past the fixed queen in row 1/,
      );
  }
});

test('an arc frames the options of its two rows, and says what happens to the queue', async () => {
  const moment = await momentAt(4, 'arc-consistency', 30);
  assert.equal(
    sentenceOf(moment, 1),
    'Arc 4→2: strike column 4 from row 4, as it attacks every option of row 2. Queue 1 arc into row 4 again.',
  );
  assert.deepEqual(
    sceneOf(moment, 1).frames.map(({ square, tone }) => `${square} ${tone}`),
    ['3,3 attack', '3,0 current', '3,2 current', '1,3 falling'],
  );
  assert.match(sentenceOf(await momentAt(4, 'arc-consistency', 33), 1), /The queue is empty/);
  const noOption = { n: 2, blocked: [0, 1].map((column) => [1, column]) };
  assert.match(sentenceOf(await momentAt(noOption, 'arc-consistency', 2), 1), /as row 2 has none to go with it\.$/);
});

test('the two families of diagonals differ in colour and in slant', async () => {
  const { labels } = sceneOf(await momentAt(5, 'diagonals', 4), 1);
  const kinds = new Set(labels.map(({ text, tone, slant }) => `${text} ${tone} ${slant}`));
  assert.deepEqual([...kinds], ['5 falling falling', '4 rising rising']);
});

test('the attack counters can be had as text', async () => {
  assert.equal(tableOf(await momentAt(4, 'attack-matrix', 2)).text, '0 0 0 0\n1 1 0 0\n1 0 1 0\n1 0 0 1\n');
});

test('a struck square shows the row that rules it out', async () => {
  const { labels } = sceneOf(await momentAt(4, 'forward-checking', 4), 1);
  const struck = labels.map(({ square, text }) => `${square.join('')}:${text}`);
  assert.deepEqual(struck, ['20:1', '21:2', '22:1', '23:2', '30:1', '31:●', '32:2', '33:1']);
  assert.ok(!sceneOf(await momentAt(constrained, 'mrv', 0), 1).labels.some(({ square }) => `${square}` === '3,0'));
  assert.match(sentenceOf(await momentAt(4, 'forward-checking', 5), 1), /^Row 3 has no option left/);
});

test('the tree knows its rows, its rejected squares and the size of each level', async () => {
  const end = await momentAt(8, 'backtracking', Infinity);
  // OEIS A319284.
  assert.deepEqual(end.nodesByDepth, [8, 42, 140, 344, 568, 550, 312, 92]);
  assert.deepEqual(
    end.tree.slice(0, 2).map(({ rejected }) => rejected),
    [0b11, 0b111],
  );
  const branch = await withLesson(8, 'backtracking', (lesson) => lesson.branch(end.tree[1].step));
  assert.deepEqual(branch[0], end.tree[1]);
  assert.deepEqual(
    branch.filter(({ depth }) => depth === 2).map(({ column }) => column),
    [3, 4, 5, 6, 7],
  );

  const moments = await momentsOf(6, 'mrv', 120);
  const placed = moments.filter(({ frame }) => frame.event === 'place');
  for (const { frame, tree } of placed)
    assert.deepEqual([tree.at(-1).row, tree.at(-1).column], [frame.row, frame.column]);
  assert.ok(placed.some(({ tree }) => tree.at(-1).row !== tree.at(-1).depth - 1));
});

test('a square is described with its trial, the method’s data and its attackers', async () => {
  const notesOn = async (method, step, square) => sceneOf(await momentAt(4, method, step), 1).notes(square);
  assert.equal(await notesOn('backtracking', 3, [1, 0]), 'tried and rejected, attacked from row 1');
  assert.equal(await notesOn('backtracking', 6, [2, 2]), 'attacked from row 1 and row 2');
  assert.equal(await notesOn('backtracking', 6, [3, 1]), '');
  assert.equal(await notesOn('attack-matrix', 6, [2, 2]), 'counter 2, attacked from row 1 and row 2');
  assert.equal(
    await notesOn('diagonals', 2, [1, 1]),
    'columns 2 clear, falling 4 set, rising 4 clear, attacked from row 1',
  );
  assert.equal(await notesOn('forward-checking', 2, [1, 1]), 'struck by the queen in row 1, attacked from row 1');
  assert.equal(await notesOn('forward-checking', 2, [1, 2]), 'in the domain');
});

test('every square is an option at step 0', async () => {
  for (const method of ['forward-checking', 'mrv', 'arc-consistency'])
    assert.deepEqual([...(await momentAt(4, method, 0)).structure.domains], [15, 15, 15, 15], method);
});

test('on a numbered board, the flags’ indexes are left out', async () => {
  for (const method of ['diagonals', 'mirror']) {
    const moment = await momentAt(5, method, 4);
    assert.ok(sceneOf(moment, 0).labels.length > 0);
    assert.deepEqual(sceneOf(moment, 0, 'difference').labels, []);
  }
});

test('the next queen is found past the steps that lead up to her', async () => {
  for (const method of methods) {
    const frames = (await momentsOf(constrained, method, 80)).map(({ frame }) => frame);
    const moves = frames.filter(
      ({ event, row }) => ['swap', 'move'].includes(event) || (event === 'place' && row !== 3),
    );
    await withLesson(constrained, method, async (lesson) => {
      for (const [index, { step }] of moves.entries()) {
        const { frame } = await lesson.go({ from: moves[index - 1]?.step ?? 0, goal: 'queen', to: Infinity });
        assert.equal(frame.step, step, method);
      }
    });
  }
  const { frame } = await withLesson(8, 'arc-consistency', (lesson) =>
    lesson.go({ from: 0, goal: 'queen', to: Infinity }),
  );
  assert.equal(frame.step, 58);
});

test('a solution’s step is found by its number', async () => {
  const frames = (await momentsOf(constrained, 'backtracking', Infinity)).map(({ frame }) => frame);
  const steps = frames.filter(({ event }) => event === 'solution').map(({ step }) => step);
  assert.ok(steps.length > 0);
  for (const [index, step] of [...steps, undefined].entries())
    assert.equal(await modules.stepOfSolution(constrained, index + 1), step);
});

const attacks = ([r1, c1], [r2, c2]) => r1 === r2 || c1 === c2 || Math.abs(r1 - r2) === Math.abs(c1 - c2);

/** Holds a reason against what the reader sees: the queens, the blocked squares, and the labels that come with it. */
function assertCheckable(objection, { n, blocked = [] }, queens) {
  const { kind, row, square } = objection;
  const said = objectionText(objection, 0);
  const struck = new Map(
    objectionLabelsOf(objection, 0).map((label) => [`${label.square}`, Number(label.text.slice(1))]),
  );
  const safeIn = (each) =>
    Array.from({ length: n }, (_, column) => [each, column]).filter(
      (other) => !blocked.some((block) => `${block}` === `${other}`) && !queens.some((queen) => attacks(queen, other)),
    );
  const optionsIn = (each) => safeIn(each).filter((other) => !struck.has(`${other}`));
  const empties = (other, each) => optionsIn(each).every((option) => attacks(option, other));
  assert.ok(!queens.some((queen) => queen[0] === row), `it blames a row that has a queen: ${said}`);
  for (const [name, each] of struck) assert.ok(empties(name.split(',').map(Number), each), said);
  if (kind === 'wiped-out') assert.deepEqual(safeIn(row), [], said);
  if (kind === 'all-unsupported') assert.ok(safeIn(row).length > 0 && optionsIn(row).length === 0, said);
  if (kind === 'unsupported') assert.ok(empties(square, row), said);
  if (kind === 'more-options') assert.ok(safeIn(row).length < safeIn(square[0]).length, said);
  if (kind === 'lower-on-tie') assert.equal(safeIn(row).length, safeIn(square[0]).length, said);
}

for (const method of methods.filter((each) => catalogue[each].rule)) {
  test(`${method} asks for each of its moves, and has a true objection to every other`, async () => {
    for (const problem of [{ n: 4 }, constrained, { n: 6, queens: [[1, 3]] }]) {
      const { n, queens: fixed = [] } = problem;
      const isFixed = (square) => fixed.some((queen) => `${queen}` === `${square}`);
      const moves = (await momentsOf(problem, method, Infinity))
        .map(({ frame }) => frame)
        .filter(({ event, row, column }) => (event === 'place' || event === 'remove') && !isFixed([row, column]));
      await withLesson(problem, method, async (lesson) => {
        let from = 0;
        for (const { step, event, row, column } of moves) {
          const decision = await lesson.decision(from);
          assert.deepEqual([decision.step, decision.move, decision.square], [step, event, [row, column]]);
          const { solution } = practiceSceneOf(decision.before);
          const queens = [...fixed, ...[...solution.entries()].filter(([, each]) => each >= 0)];
          for (let index = 0; index < n * n; index++) {
            const square = [Math.floor(index / n), index % n];
            const objection = await lesson.objection(decision, square);
            assert.equal(!objection, `${square}` === `${decision.square}`);
            if (!objection || queens.some((queen) => `${queen}` === `${square}`) || objection.kind === 'blocked')
              continue;
            assert.equal(
              Boolean(objection.queen),
              queens.some((queen) => attacks(queen, square)),
              objection.kind,
            );
            if (objection.queen)
              assert.ok(
                attacks(objection.queen, square) && queens.some((queen) => `${queen}` === `${objection.queen}`),
              );
            assert.doesNotMatch(objectionText(objection, 0), /-1|undefined/);
            assertCheckable(objection, problem, queens);
          }
          from = step;
        }
        assert.equal(await lesson.decision(from), undefined);
      });
    }
  });
}

// The method, the board, how many moves have been made, the square chosen (from 1), and the reply.
const wrongMoves = [
  ['backtracking', 4, 1, [2, 2], 'Row 2, column 2 is attacked by the queen in row 1.'],
  ['backtracking', 4, 1, [2, 4], 'Row 2, column 4 is safe, but the method tries column 3 first.'],
  ['backtracking', 4, 1, [3, 2], 'Row 3, column 2 is safe, but the method fills row 2 first.'],
  ['backtracking', 4, 1, [1, 1], 'No queen comes off yet: row 2 still has a square to try.'],
  ['backtracking', 4, 2, [1, 1], 'Not that one: the queen who was placed last comes off first.'],
  ['backtracking', 4, 2, [2, 4], 'Row 2 already has a queen.'],
  ['backtracking', 4, 2, [4, 2], 'Row 4, column 2 is safe, but row 3 comes first, and has nothing left to try.'],
  ['backtracking', 4, 3, [2, 3], 'Row 2, column 3 is safe, but the method has already tried it with these queens.'],
  ['bitmask', constrained, 0, [1, 3], 'Row 1, column 3 is blocked.'],
  ['bitmask', constrained, 0, [1, 1], 'Row 1, column 1 is attacked by the fixed queen in row 4.'],
  ['bitmask', constrained, 0, [4, 1], 'That queen is fixed, so she stays where she is.'],
  ['mirror', 4, 0, [1, 3], 'Row 1, column 3 is in the right half, whose solutions come for free as reflections.'],
  [
    'attack-matrix',
    4,
    11,
    [4, 3],
    'Row 4, column 3 is safe, but this method only counts the last row’s zeros, and puts no queen there.',
  ],
  [
    'forward-checking',
    4,
    2,
    [4, 2],
    'No queen attacks row 4, column 2, but row 3 has no safe square, so this board is a dead end.',
  ],
  ['mrv', 4, 0, [2, 1], 'Row 2, column 1 is safe, but row 1 has just as few options, and the topmost goes first.'],
  ['mrv', { n: 6, blocked: [[5, 0]] }, 0, [1, 1], 'Row 1, column 1 is safe, but row 6 has fewer options.'],
  [
    'arc-consistency',
    4,
    1,
    [2, 3],
    'This is a dead end: each safe square of row 3 attacks every option of another row, which its → names.',
  ],
  [
    'arc-consistency',
    {
      n: 5,
      blocked: [
        [1, 2],
        [1, 3],
        [1, 4],
      ],
    },
    0,
    [1, 1],
    'Row 1, column 1 is struck: a queen there would attack every option of row 2.',
  ],
];

test('a wrong move is explained from the state of the search', async () => {
  for (const [method, problem, made, [row, column], reply] of wrongMoves) {
    await withLesson(problem, method, async (lesson) => {
      let decision = await lesson.decision(0);
      for (let move = 0; move < made; move++) decision = await lesson.decision(decision.step);
      assert.equal(objectionText(await lesson.objection(decision, [row - 1, column - 1]), 1), reply);
    });
  }
});
