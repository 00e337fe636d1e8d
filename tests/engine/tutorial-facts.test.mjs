// Everything that the tutorial's prose states as a fact is worked out again here.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { load } from '../load.mjs';
import { plainSolutions } from './search-boards.mjs';

const { numberOn, readLink, readView, trace } = await load(
  'draw/labels.ts',
  'formats/link.ts',
  'formats/view.ts',
  'engine/trace.ts',
);
const source = await readFile(new URL('../../web/tutorial/tutorial.html', import.meta.url), 'utf8');
const marked = /<(\w+) data-fact="([^"]+)"\s*>([^<]+)<\/\1/g;

const solutionsOf = (n) => plainSolutions({ n, queens: [], blocked: [] });
const mirrored = (columns) => columns.map((column) => columns.length - 1 - column);
const turned = (columns) => columns.map((_, row) => columns.length - 1 - columns.indexOf(row));

function imagesOf(columns) {
  const turns = [columns, turned(columns), turned(turned(columns)), turned(turned(turned(columns)))];
  return [...new Set([...turns, ...turns.map(mirrored)].map(String))].sort();
}

function figure(id) {
  const [tag] = new RegExp(`<n-queens\\s+id="${id}"[^>]*`).exec(source);
  const attributes = [...tag.matchAll(/\s(\w+)(?:="([^"]*)")?/g)].map(([, name, text = '']) => [name, text]);
  return readView(Object.fromEntries(attributes));
}

const solutionIn = (id) => solutionsOf(figure(id).n)[Number(figure(id).solution) - 1];

async function framesOf(n, method, until = Infinity) {
  const frames = [];
  for await (const frame of trace(n, { method })) {
    if (frame.step > until) break;
    frames.push(frame);
  }
  return frames;
}

function numbersIn(id) {
  const { n, labels: numbering } = figure(id);
  const texts = Array.from({ length: n * n }, (_, at) => numberOn({ n, numbering }, [Math.floor(at / n), at % n]));
  const sorted = texts.sort((a, b) => a.replace('−', '-') - b.replace('−', '-'));
  return `${sorted[0]} to ${sorted.at(-1)}`;
}

test('every marked figure is right', async () => {
  const ends = {};
  const endOf = async (method) => {
    ends[method] ??= (await framesOf(8, method)).at(-1);
    return ends[method];
  };
  const { queensPlaced } = await endOf('backtracking');
  const movesIn = async (id) => {
    const { n, method, step, until } = figure(id);
    const frames = (await framesOf(n, method, until)).slice(step + 1);
    return frames.filter(({ event }) => event === 'place' || event === 'remove').length;
  };
  const [five, six, ten] = [5, 6, 10].map(solutionsOf);
  const classes = [...new Map(ten.map(imagesOf).map((images) => [images[0], images.length])).values()];
  const classesOf = (size) => classes.filter((members) => members === size).length;
  const starting = (...columns) => five.filter(([first]) => columns.includes(first)).length;
  const facts = {
    boards: 8 ** 8,
    permutations: 8 * 7 * 6 * 5 * 4 * 3 * 2,
    'practice moves': await movesIn('moves'),
    'mrv moves': await movesIn('choices'),
    constraints: (8 * 7) / 2,
    differences: numbersIn('differences'),
    sums: numbersIn('sums'),
    'squares copied': 8 * 8 * queensPlaced,
    'flags cleared': 3 * queensPlaced,
    'odd halves': `2 × ${starting(0, 1)} + ${starting(2)} = ${five.length}`,
    'ten solutions': ten.length,
    'ten mirror pairs': new Set(ten.map((columns) => `${[`${columns}`, `${mirrored(columns)}`].sort()}`)).size,
    'ten class sizes': `${classesOf(8)} × 8 + ${classesOf(4)} × 4 = ${ten.length}`,
    'ten classes': classes.length,
    // OEIS A000170
    'twenty solutions': 39_029_188_884,
    'a solution of six': six[0].map((column) => column + 1).join(' '),
    'six solutions': six.length,
  };
  const quoted = [...source.matchAll(marked)];
  assert.equal(quoted.length, source.match(/data-fact=/g).length);
  for (const [, , name, text] of quoted) {
    const [method, counter] = name.split(' ');
    const fact = facts[name] ?? (await endOf(method))[counter];
    assert.equal(text, fact.toLocaleString('en-US'), name);
  }
});

test('no large number in the prose is left unmarked', () => {
  const prose = /<main>(.*)<\/main>/s
    .exec(source)[1]
    .replace(marked, '')
    .replace(/<[^>]*>/g, '');
  // These are the bits of a vector and the year of Nauck's puzzle.
  assert.deepEqual(prose.match(/\d[\d,]+\d/g), ['128', '1850']);
});

test('the boards have the symmetries that the text says', () => {
  assert.deepEqual(solutionIn('original'), solutionsOf(8)[0]);
  assert.deepEqual(solutionIn('reflection'), solutionsOf(8).at(-1));
  assert.deepEqual(solutionIn('reflection'), mirrored(solutionIn('original')));
  assert.equal(solutionIn('middle')[0], 2);
  assert.deepEqual(solutionIn('middle-reflection'), mirrored(solutionIn('middle')));
  assert.deepEqual(turned(turned(solutionIn('turned'))), solutionIn('turned'));
  assert.equal(imagesOf(solutionIn('turned')).length, 4);
});

test('the square that shows why flags fail has two attackers, and then one', async () => {
  const { n, method } = figure('notes');
  const frames = await framesOf(n, method, 28);
  const [row, column] = [5, 2];
  const attackersAt = (step) =>
    frames[step].columns.flatMap((at, above) =>
      at >= 0 && (at === column || Math.abs(at - column) === row - above) ? [above + 1] : [],
    );
  assert.deepEqual([attackersAt(20), attackersAt(28)], [[2, 5], [2]]);
});

test('the figures of the three methods with domains show what the text says', async () => {
  const frameIn = async (id, step) => (await framesOf(figure(id).n, figure(id).method, step))[step];
  const safeSquares = ({ columns }) =>
    [...columns].flatMap((own, row) => {
      const isSafe = (column) =>
        columns.every((at, other) => at < 0 || (at !== column && Math.abs(at - column) !== Math.abs(row - other)));
      return own < 0 ? [[...columns.keys()].filter(isSafe).length] : [];
    });
  assert.deepEqual(safeSquares(await frameIn('ahead', 9)), [1, 0]);
  assert.deepEqual(safeSquares(await frameIn('fewest', 97)), [2, 1]);
  const corner = await frameIn('arcs', 21);
  assert.deepEqual([corner.event, ...corner.columns], ['wipe-out', 0, -1, -1, -1]);
});

test('no text about a lesson names a row or a column by its number, which depends on the language', () => {
  const lessons = source.split('<h2').filter((section) => /<n-queens[^>]*mode="learn"/.test(section));
  assert.ok(lessons.length > 5);
  for (const section of lessons) assert.doesNotMatch(section.replace(/<[^>]*>/g, ''), /(row|column)s?\s+\d/i);
});

test('the links lead to valid views', () => {
  const views = [...source.matchAll(/href="index\.html(#[^"]+)"/g)].map(([, hash]) =>
    readView(readLink({ search: '', hash: hash.replaceAll('&amp;', '&') })),
  );
  assert.deepEqual(
    views.map(({ mode, method, open }) => open[0] ?? (mode === 'learn' ? method : mode)),
    ['permutations', 'mirror', 'compare', 'min-conflicts', 'review', 'backtracking', 'puzzle'],
  );
});
