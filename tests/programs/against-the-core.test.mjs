// What is shown is what happens: each program, as the page copies it, passes its marked lines in the order in which the
// core's steps light them. The test adds a line of output at each mark; the programs themselves have none.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { load } from '../load.mjs';

const { Lesson, catalogue, check, languages, listingOf, markOf, methods, textOf } = await load(
  'api.ts',
  'engine/lessons/lesson.ts',
  'formats/view.ts',
  'methods/index.ts',
  'programs/listing.ts',
);

const folder = mkdtempSync(`${tmpdir()}/n-queens-programs-`);
after(() => rmSync(folder, { recursive: true }));

const board = (n, queens = [], blocked = []) => ({ n, queens, blocked });
const wholeRow = [0, 1, 2, 3].map((column) => [2, column]);
const solvable = [board(1), board(6), board(6, [[3, 0]], [[0, 2]]), board(5, [[2, 2]], [[0, 1]]), board(5, [[0, 2]])];
const unsolvable = [board(3), board(4, [], wholeRow)];
const isLocal = (method) => catalogue[method].search === 'local';
const cases = methods.flatMap((method) =>
  [...solvable, ...(isLocal(method) ? [] : unsolvable)].map((board) => ({ method, board })),
);

// A step lights one of these tests when it comes out this way.
const outcomes = {
  closed: true,
  column: true,
  diagonal: true,
  falling: true,
  rising: true,
  keep: true,
  'arc-wipe-out': true,
  'wipe-out': false,
};
// A step lights one of these whenever it is reached.
const passages = ['safe', 'test', 'lowest', 'half', 'rest'];

const bitsIn = (mask) => mask.toString(2).replaceAll('0', '').length;

/** What the instrumented program should print at this step. */
function outputAt(moment) {
  const { n, frame, structure } = moment;
  const { event, row, column, otherRow, columns, worth } = frame;
  const mark = markOf(moment);
  const optionsIn = (each) => bitsIn(structure.domains[each]);
  if (event === 'place' || event === 'remove') return [`${mark} ${row} ${column}`];
  if (['swap', 'swap-back', 'keep', 'arc-wipe-out'].includes(mark)) return [`${mark} ${row} ${otherRow}`];
  if (mark === 'revise') return [`${mark} ${row} ${otherRow} ${optionsIn(row)}`];
  if (mark === 'choose') return [`${mark} ${row}`];
  if (mark === 'scan') return [`${mark} ${row} ${structure.calls.at(-1).free}`];
  if (mark === 'queue') return [`${mark} ${structure.targets.length}`];
  if (mark === 'strike') return columns.flatMap((queen, r) => (queen < 0 ? `${mark} ${r} ${optionsIn(r)}` : []));
  if (event !== 'solution') return mark in outcomes || passages.includes(mark) ? [mark] : [];
  const reflection = columns.map((each) => n - 1 - each);
  return (worth === 2 ? [columns, reflection] : [columns]).map((solution) => solution.join(' '));
}

async function outputOfCore({ method, board }) {
  const lesson = new Lesson(board, { method });
  const lines = [];
  for (let to = 1, moment; moment?.frame.event !== 'done'; to++) {
    moment = await lesson.go({ to });
    lines.push(...outputAt(moment));
  }
  lesson.close();
  return lines;
}

function instrumented({ method, board }, language) {
  const { say, when, sizeOf, domainOf } = runners[language];
  const lines = listingOf(method, language, board);
  if (isLocal(method)) return textOf(lines);
  const arc = ['target', 'other'];
  // These are printed after the last of the mark's lines.
  const results = {
    swap: ['row', 'other'],
    'swap-back': ['row', 'other'],
    choose: ['row'],
    scan: ['row', 'free'],
    strike: ['r', sizeOf(domainOf('r'))],
    queue: [sizeOf('queue')],
    revise: [...arc, sizeOf(domainOf('target'))],
  };
  const withOutput = (line, index) => {
    const [text, { mark }] = [textOf([line]), line];
    const indented = (statement) => `${text.match(/^ */)[0]}${statement}\n`;
    const print = (...values) => indented(say(mark, ...values));
    const isAssignment = /^ *queen\[row\] =/.test(text);
    if (mark === 'place' && isAssignment) return text + print('row', 'queen[row]');
    if (mark === 'remove' && isAssignment) return print('row', 'queen[row]') + text;
    if (mark in results && lines[index + 1].mark !== mark) return text + print(...results[mark]);
    if (passages.includes(mark)) return print() + text;
    if (!(mark in outcomes)) return text;
    const [, condition] = text.match(/^ *if (.*?)(?::| return false;| continue;| {)\n/);
    const values = mark === 'keep' || mark === 'arc-wipe-out' ? arc : [];
    return indented(when(condition, outcomes[mark], say(mark, ...values))) + text;
  };
  return lines.map(withOutput).join('');
}

/** A loop that fills the queue prints its size many times, and an empty queue is no step. */
function withFullQueues(lines) {
  const isQueue = (line) => line?.startsWith('queue');
  return lines.filter((line, index) => !isQueue(line) || (line !== 'queue 0' && !isQueue(lines[index + 1])));
}

function run(file, source, command, ...options) {
  writeFileSync(`${folder}/${file}`, source);
  return execFileSync(command, [...options, file], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

const spaced = (name, values) => [`"${name}"`, ...values].join(' + " " + ');

const inBraces = {
  when: (condition, outcome, statement) => `if (${condition} == ${outcome}) ${statement}`,
  sizeOf: (list) => `${list}.size()`,
  domainOf: (row) => `domains[${row}]`,
};

// `say` gives the language's statement that prints a name and values. `runAll` runs all the programs as one, since
// compilers are slow to start, and prints "end" after each.
const runners = {
  python: {
    when: (condition, outcome, statement) => `if ${outcome ? '' : 'not '}(${condition}): ${statement}`,
    sizeOf: (list) => `len(${list})`,
    domainOf: inBraces.domainOf,
    say: (name, ...values) => `print("${name}", ${values})`,
    runAll: (sources) =>
      run('all.py', sources.map((source) => `exec(${JSON.stringify(source)}, {})\nprint("end")\n`).join(''), 'python3'),
  },
  javascript: {
    ...inBraces,
    sizeOf: (list) => `${list}.length`,
    say: (name, ...values) => `console.log(${spaced(name, values)});`,
    runAll: (sources) =>
      run('all.mjs', sources.map((source) => `{\n${source}}\nconsole.log('end');\n`).join(''), process.execPath),
  },
  java: {
    ...inBraces,
    domainOf: (row) => `domains.get(${row})`,
    say: (name, ...values) => `System.out.println(${spaced(name, values)});`,
    runAll(sources) {
      const imports = /^import .*/gm;
      const classes = sources.map((source, index) =>
        source.replace(imports, '').replace(/^class \w+/m, `class P${index}`),
      );
      const calls = sources.map((_, index) => `P${index}.main(args); System.out.println("end");`);
      const main = `class All { public static void main(String[] args) { ${calls.join('\n')} } }`;
      return run('All.java', [...new Set(sources.join('').match(imports)), main, ...classes].join('\n'), 'java');
    },
  },
  cpp: {
    ...inBraces,
    say: (name, ...values) => `std::cout << ${[`"${name}"`, ...values].join(" << ' ' << ")} << '\\n';`,
    runAll(sources) {
      const includes = /^#include .*/gm;
      // Only the real main may leave out its return value.
      const spaces = sources.map(
        (source, index) => `namespace p${index} {\n${source.replace(includes, '').replace(/}\n$/, 'return 0; }')}}`,
      );
      const calls = sources.map((_, index) => `p${index}::main(argc, argv); std::cout << "end\\n";`);
      const main = `int main(int argc, char* argv[]) { ${calls.join('\n')} }`;
      const source = [...new Set(sources.join('').match(includes)), ...spaces, main].join('\n');
      run('all.cpp', source, 'c++', '-std=c++11', '-Wall', '-Wextra', '-Werror', '-o', 'all');
      return execFileSync(`${folder}/all`, { encoding: 'utf8', maxBuffer: 2 ** 26 });
    },
  },
};

const expected = [];
for (const each of cases) expected.push(isLocal(each.method) ? undefined : await outputOfCore(each));

for (const [language, { runAll }] of Object.entries(runners)) {
  test(`the ${language} programs make the core's moves, with and without givens`, async () => {
    const outputs = runAll(cases.map((each) => instrumented(each, language))).split(/^end\n/m);
    for (const [index, { method, board }] of cases.entries()) {
      const lines = withFullQueues(outputs[index].split('\n').slice(0, -1));
      const name = `${method} on ${JSON.stringify(board)}`;
      if (expected[index]) assert.deepEqual(lines, expected[index], name);
      else assert.ok(lines.length === 1 && (await check(board, lines[0].split(' ').map(Number))).valid, name);
    }
  });
}

test('a method has the same marks in every language', () => {
  const marksOf = (method, language) =>
    new Set(listingOf(method, language, solvable[2]).flatMap(({ mark }) => mark ?? []));
  for (const method of methods) {
    for (const language of languages)
      assert.deepEqual(marksOf(method, language), marksOf(method, 'pseudocode'), `${method} in ${language}`);
  }
});

test('pseudocode counts its givens from 1, and a real language from 0', () => {
  assert.match(textOf(listingOf('mirror', 'pseudocode', solvable[2])), /fixed ← {\(4, 1\)}\nblocked ← {\(1, 3\)}/);
  assert.match(textOf(listingOf('mirror', 'python', solvable[2])), /fixed = \[\(3, 0\)]\nblocked = \[\(0, 2\)]/);
});
