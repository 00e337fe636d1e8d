import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../load.mjs';

const { paintBoard, tones, describeBoard, describeSquare } = await load(
  'draw/board.ts',
  'draw/scene.ts',
  'element/board/describe.ts',
);

/** Paints with each tone's name as its colour, and lists the strokes. */
function strokesOf(scene, size = 400) {
  const strokes = { rectangles: [], shapes: [], texts: [] };
  const surface = {
    rectangle: (x, y, width, _height, { colour }) => strokes.rectangles.push({ x, y, size: width, colour }),
    shape: (_path, x, y, size, { colour }) => strokes.shapes.push({ x, y, size, colour }),
    text: (text, x, y, _size, { colour }) => strokes.texts.push({ text, x, y, colour }),
    polyline() {},
    clipped: (_x, _y, _size, paint) => paint(),
  };
  paintBoard(surface, scene, Object.fromEntries(tones.map((tone) => [tone, tone])), size);
  return strokes;
}

const written = (scene) => strokesOf(scene).texts.map(({ text }) => text);
const squaresIn = (tone, scene) =>
  strokesOf(scene).rectangles.flatMap(({ x, y, colour }) => (colour === tone ? [`${y / 100}${x / 100}`] : []));

test('the axes and the spoken descriptions count from 1, or from 0', () => {
  const scene = { n: 4, coordinates: true, fixed: [[0, 2]] };
  assert.equal(written(scene).join(''), '12341234');
  assert.equal(written({ ...scene, base: 0 }).join(''), '01230123');
  assert.match(describeBoard(scene), /1 queen: row 1, column 3/);
  assert.match(describeBoard({ ...scene, base: 0 }), /counted from 0, with 1 queen: row 0, column 2/);
  assert.equal(describeSquare({ ...scene, base: 0, numbering: 'sum' }, [0, 2]), 'row 0, column 2, sum 2: fixed queen');
});

test('every square is numbered, under a queen or a label too', () => {
  const scene = { n: 4, solution: [1, 3, 0, 2] };
  assert.equal(written({ ...scene, numbering: 'difference' }).join(' '), '0 1 2 3 −1 0 1 2 −2 −1 0 1 −3 −2 −1 0');
  assert.equal(written({ ...scene, numbering: 'sum' }).join(''), '2345345645675678');
  assert.equal(written({ ...scene, numbering: 'sum', base: 0 }).join(''), '0123123423453456');
  const { texts } = strokesOf({ n: 1, numbering: 'sum', labels: [{ square: [0, 0], text: 'x' }] });
  assert.ok(texts[0].x < 100 && texts[0].y < 100 && texts[1].x === 200);
});

test('the line of the square that is pointed at is picked out, and a square gets one tint', () => {
  const scene = { n: 4, pickedOut: [1, 2], fills: [{ square: [0, 1], tone: 'attacked' }] };
  assert.deepEqual(squaresIn('falling', { ...scene, numbering: 'difference' }), ['01', '12', '23']);
  assert.deepEqual(squaresIn('attacked', { ...scene, numbering: 'difference' }), []);
  assert.deepEqual(squaresIn('rising', { ...scene, numbering: 'sum' }), ['03', '12', '21', '30']);
  assert.deepEqual(squaresIn('attacked', scene), ['01']);
});

test('from afar, a given and the queen of a player are drawn larger than the rest, and never left out', () => {
  const n = 50_000;
  const filledIn = Array.from({ length: n }, (_, row) => ({ square: [row, (7 * row) % n], filledIn: true }));
  const { rectangles, shapes } = strokesOf({ n, fixed: [[11, 13]], queens: [...filledIn, { square: [17, 19] }] });
  const crowd = rectangles.filter(({ colour }) => colour === 'muted');
  assert.ok(crowd.length > 1000 && crowd.every(({ size }) => size <= 2));
  const landmarks = shapes.filter(({ colour, size }) => colour !== 'surface' && size >= 10);
  assert.deepEqual(
    landmarks.map(({ colour }) => colour),
    ['accent', 'queen'],
  );
});

test('where squares are small but can be played on, landmarks grow only once the board is completed', () => {
  const sizeOfGiven = (queens) =>
    strokesOf({ n: 70, fixed: [[11, 13]], queens }).shapes.find(({ colour }) => colour === 'accent').size;
  assert.equal(sizeOfGiven([]), 400 / 70);
  assert.ok(sizeOfGiven([{ square: [0, 0], filledIn: true }]) > (2 * 400) / 70);
});

test('an attacked square has a dot or a label in the colour of attack, so that it shows in black and white', () => {
  const fills = [0, 1].map((column) => ({ square: [0, column], tone: 'attacked' }));
  const { shapes, texts } = strokesOf({ n: 4, fills, labels: [{ square: [0, 1], text: '2' }] });
  assert.deepEqual(
    [...shapes, ...texts].map(({ x, colour }) => [Math.floor(x / 100), colour]),
    [0, 1].map((column) => [column, 'attack']),
  );
});

test('a trial is not read as a queen, and notes take the place of labels', () => {
  const marks = { queens: [{ square: [2, 1], strength: 0.5 }], labels: [{ square: [2, 1], text: '1' }] };
  const scene = { n: 4, solution: [0, 2, -1, -1], ...marks };
  assert.match(describeBoard(scene), /with 2 queens/);
  assert.equal(describeSquare(scene, [2, 1]), 'row 3, column 2: 1');
  assert.equal(describeSquare({ ...scene, notes: () => 'counter 1' }, [2, 1]), 'row 3, column 2: counter 1');
});
