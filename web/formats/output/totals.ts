// The number of solutions that a program reports in words.
import { type Reading, type TextLine, unreadable } from '../boards/reading.ts';
import { anyOf } from '../boards/scan/patterns.ts';

export interface Total {
  value: bigint;
  line: number;
  /** The size that the program names for it. */
  n: number | undefined;
  /** Its line without the numbers, if it has words. */
  words?: string;
}

const timeUnit = /[mµn]?s|sec\w*|milli\w*|min\w*/.source;
const statistic = anyOf(
  '',
  /nodes|steps|calls|bytes|inferences|states|moves/,
  /backtracks|attempts|tries|iterations|comparisons|checks/,
).source;
// A whole number that is no part of a word, a fraction or a measure. Python's 92.0 is whole, but 0.0 is a time.
const number = String.raw`(?<![\w.,]|\de-)(\d{1,3}(?:[,_]\d{3})+|\d{1,30})(?:(?<!\b0)\.0)?(?![\w%]|[.,:]\d| ?(?:${timeUnit}|${statistic})\b)`;
const anyNumber = new RegExp(number);
const numberOfSolutions = new RegExp(`${number} (?:\\w+ )?(?:solution|way|placement|arrangement)`, 'i');
const sizeWords = anyOf(
  'i',
  /\b(?:n|size)\s*(?:[=:]|is)?\s*(\d+)/, // N = 8
  /\b(\d+)\s*[x×]\s*\d+/, // 8x8
  /\b(\d+)[- ]queens?\b|\bqueens?\s*[=:]\s*(\d+)/, // 8-queens
  /\w\((\d+)\)/, // solve(8)
);
const otherLabel = /time|elapsed|took|memory|exit code|line|seed|checked|expected|solution\s*#?/.source;
const otherCounts = new RegExp(String.raw`\b(${otherLabel}|${statistic})\b[^,;\d]*[\d.,]+`, 'gi');
const totalWords =
  /solutions?|ways|placements|arrangements|boards|total|count|found|answer|result|output|ans\b|^\W*(for\b|$)/i;
const noneWords =
  /\bno (\w+ )?solutions?\b|\bsolutions? (does ?n[o']t exist|(is )?not (possible|found))|^(not possible|impossible)\W*$|\bunsatisfiable\b/i;

/** What follows it on its line is what was typed or, where that came from a pipe, what was printed next. */
const prompt = /^(?:please )?(?:enter|type|give|how many)\b[^:?=]*[:?=>]+\s*/i;

function withoutOtherNumbers(text: string): string {
  return text.replace(sizeWords, ' ').replace(otherCounts, ' ');
}

/** Whether the line has a number that is no size, time or the like. */
export function mayStateTotal(text: string): boolean {
  return anyNumber.test(withoutOtherNumbers(text.replace(prompt, '').replace(/^\d+$/, '')));
}

/** For lines such as "Found 92 solutions in 3 ms" and "2113 for N = 8". `stated` is the size in force. */
function totalIn({ text, line }: TextLine, stated: number | undefined): Total | undefined {
  const size = sizeWords.exec(text);
  const n = size ? Number(size.slice(1).find(Boolean)) : stated;
  const words = text.replace(/\d[\d,.]*/g, '');
  if (noneWords.test(text)) return { value: 0n, line, n, words };
  const rest = withoutOtherNumbers(text);
  const beforeNoun = numberOfSolutions.exec(rest);
  const found = beforeNoun ?? anyNumber.exec(rest);
  if (!found || !totalWords.test(rest.replace(found[0], beforeNoun ? 'total' : ''))) return undefined;
  return { value: BigInt(found[1]?.replace(/\D/g, '') ?? 0), line, n, words };
}

type Note = Reading['notes'][number];

function withoutPrompt(note: Note): Note {
  if (!('text' in note) || !prompt.test(note.text)) return note;
  const [{ line }, text] = [note, note.text.replace(prompt, '')];
  return /^\d{1,15}$/.test(text) ? { kind: 'size', line, value: Number(text) } : { line, text };
}

/** The totals that the lines between boards state. A lone `n` above another one only repeats the size. */
export function totalsIn(notes: Note[], n: number): Total[] {
  let size: number | undefined;
  const totals = notes.map(withoutPrompt).flatMap((note): Total | [] => {
    if ('text' in note) return totalIn(note, size) ?? [];
    const { kind, line, value } = note;
    if (kind === 'size') size = value;
    return kind === 'size' || !Number.isFinite(value) ? [] : { value: BigInt(value), line, n: size };
  });
  return totals.filter(
    ({ words, value }, at) => words !== undefined || value !== BigInt(n) || at === totals.length - 1,
  );
}

/**
 * For a text that has no answer but a size other than `n`. After a prompt it is the total, as in "Enter N: 92" from a
 * program whose input came through a pipe. Otherwise the program found nothing for that size.
 */
export function totalsInSizes(notes: Note[], n: number): Total[] {
  const last = notes.findLast((note) => 'kind' in withoutPrompt(note));
  const size = last && withoutPrompt(last);
  if (!size || !('kind' in size) || size.value === n) return [];
  const { line, value } = size;
  return [size === last ? { value: 0n, line, n: value } : { value: BigInt(value), line, n }];
}

/** The totals that best answer what was asked. Of a count that is printed as it grows, only the last is kept. */
export function likeliestTotals(all: Total[], n: number, unique: boolean): Total[] {
  const preferences: ((total: Total) => boolean)[] = [
    ({ words = '' }) => /unique|fundamental|class/i.test(words) === unique,
    (total) => (total.n ?? n) === n,
    ({ words = '' }) => /solution|ways/i.test(words),
    (total) => total.n === n,
  ];
  const best = preferences.reduce((totals, holds) => (totals.some(holds) ? totals.filter(holds) : totals), all);
  return best.filter(({ words }, at) => !words || !best.slice(at + 1).some((later) => later.words === words));
}

export function refuseRivalTotals([first, ...others]: Total[]): void {
  const rival = others.find(({ value }) => value !== first?.value);
  if (!first || !rival) return;
  const cause = `${rival.value} may be the total, but so may ${first.value} on line ${first.line}`;
  throw unreadable(rival.line, `${cause}. Write “Solutions:” before the total alone`);
}
