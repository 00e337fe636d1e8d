// The number of solutions that a program reports in words.
import type { Reading } from '../boards/reading.ts';
import { anyOf } from '../boards/scan/patterns.ts';

export interface Total {
  value: bigint;
  /** The size that the program names for it. */
  n: number | undefined;
  /** Whether it calls them unique or fundamental. */
  ofClasses?: boolean;
}

const unit = /[mµn]?s|sec\w*|milli\w*|min\w*|nodes|steps|calls|bytes|inferences/.source;
// A whole number that is no part of a word, a fraction or a measure.
const number = String.raw`(?<![\w.,]|\de-)(\d{1,3}(?:[,_]\d{3})+|\d{1,30})(?![\w%]|[.,:]\d| ?(?:${unit})\b)`;
const anyNumber = new RegExp(number);
const numberOfSolutions = new RegExp(`${number} (?:\\w+ )?(?:solution|way|placement|arrangement)`, 'i');
const sizeWords = anyOf(
  'i',
  /\b(?:n|size)\s*(?:[=:]|is)?\s*(\d+)/, // N = 8
  /\b(\d+)\s*[x×]\s*\d+/, // 8x8
  /\b(\d+)[- ]queens?\b|\bqueens?\s*[=:]\s*(\d+)/, // 8-queens
  /\w\((\d+)\)/, // solve(8)
);
const otherCounts =
  /\b(time|elapsed|took|nodes|steps|calls|exit code|line|seed|enter|memory|solution\s*#?)\b[^,;\d]*[\d.,]+/gi;
const totalWords =
  /solutions?|ways|placements|arrangements|boards|total|count|found|answer|result|output|ans\b|^\W*(for\b|$)/i;

const noneWords =
  /\bno (\w+ )?solutions?\b|\bsolutions? (does ?n[o']t exist|(is )?not (possible|found))|^(not possible|impossible)\W*$|\bunsatisfiable\b/i;
const classWords = /unique|fundamental|class/i;

function withoutOtherNumbers(text: string): string {
  return text.replace(sizeWords, ' ').replace(otherCounts, ' ');
}

/** Whether the line has a number that is no size, time or the like. */
export function mayStateTotal(text: string): boolean {
  return anyNumber.test(withoutOtherNumbers(text));
}

/** For lines such as "Found 92 solutions in 3 ms" and "2113 for N = 8". `stated` is the size in force. */
function totalIn(text: string, stated: number | undefined): Total | undefined {
  const size = sizeWords.exec(text);
  const n = size ? Number(size.slice(1).find(Boolean)) : stated;
  if (noneWords.test(text)) return { value: 0n, n };
  const rest = withoutOtherNumbers(text);
  const beforeNoun = numberOfSolutions.exec(rest);
  const found = beforeNoun ?? anyNumber.exec(rest);
  if (!found || !totalWords.test(rest.replace(found[0], beforeNoun ? 'total' : ''))) return undefined;
  return { value: BigInt(found[1]?.replace(/\D/g, '') ?? 0), n, ofClasses: classWords.test(text) };
}

/** The totals that the lines between boards state. A lone `n` above another one only repeats the size. */
export function totalsIn(notes: Reading['notes'], n: number): Total[] {
  let size: number | undefined;
  return notes.flatMap((note, at) => {
    if ('text' in note) return totalIn(note.text, size) ?? [];
    if (note.kind === 'size') size = note.value;
    const isSize = note.kind === 'size' || (note.value === n && notes.slice(at + 1).some((later) => 'kind' in later));
    return isSize || !Number.isFinite(note.value) ? [] : { value: BigInt(note.value), n: size };
  });
}

/**
 * The last total that is for this size or, failing that, for none, or for another. Of "92 solutions" and "12 unique
 * solutions", it is the one that was asked for.
 */
export function totalFor(all: readonly Total[], n: number, unique: boolean): Total | undefined {
  const asked = all.filter(({ ofClasses = false }) => ofClasses === unique);
  const totals = asked.length > 0 ? asked : all;
  return totals.findLast((total) => total.n === n) ?? totals.findLast((total) => !total.n) ?? totals.at(-1);
}
