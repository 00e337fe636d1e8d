// What the numbers in one line of words are: a size, a number of solutions, or something else.
import { anyOf } from '../boards/scan/patterns.ts';

export interface Claim {
  value: bigint;
  /** Those that say what it counts, such as "found solutions". */
  words: string;
}

const sizeWords = anyOf(
  'gi',
  /\b(?:n|size)\s*(?:[=:]|is)?\s*(\d+)/, // N = 8
  /\b(\d+)\s*(?:[x×]|by)\s*\d+/, // 8x8
  /\b(\d+)[- ]queens?\b|(?<!\bn[- ])\bqueens?\s*[=:]\s*(\d+)/, // 8-queens
  /\bfor (\d+)(?= ?[:=]| is| are|$)/, // for 8:
  /\b\w+\((\d+)\)/, // solve(8)
);
const ordinal = /\b(solution|case|test) *#?\d+/gi;

// It is no part of a word, a fraction or a time of day. Python's 92.0 is whole, but 0.0 is a time.
const wholeNumber = /(?<![\w.]|\d[,:]|\de-)(\d{1,3}(?:[,_]\d{3})+|\d{1,30})(?:(?<!\b0)\.0)?(?![\w%]|[.,:]\d)/g;

const statistics =
  /nodes|steps|calls|bytes|inferences|states|moves|backtracks|attempts|tries|iterations|comparisons|checks/;
const timeUnit = /^ ?([mµn]?s|sec\w*|milli\w*|min\w*)\b/i;
/** What a number counts, if that follows it. In "Calls: 2057 Solutions: 92", the word belongs to the next number. */
const noun = new RegExp(
  String.raw`^ (?:(?:\w+ )??(?:solutions?|ways?|placements?|arrangements?|${statistics.source})|unique|fundamental)\b(?! ?[:=]? *\d+(?![\d.]| ?m?s))`,
  'i',
);
const otherWords = anyOf(
  'i',
  statistics,
  /\b(time|elapsed|took|memory|exit code|line|seed|checked|tried|expected|partial|per)\b/,
);
const totalWords =
  /solution|ways?\b|placement|arrangement|boards|total|count|found|valid\b|answer|result|output|ans\b|unique|fundamental/i;
const loneNumber = /^\W*(for\W*)?\d[\d,_.]*\W*(for\b\D*)?$/i;
const noneWords =
  /\bno (\w+ )?solutions?\b|\bsolutions? (does ?n[o']t exist|(is )?not (possible|found))|^(not possible|impossible)\W*$|\bunsatisfiable\b/i;

export function sizeIn(text: string): number | undefined {
  const [found] = text.matchAll(sizeWords);
  return found && Number(found.slice(1).find(Boolean));
}

const withoutSizes = (line: string): string => line.replace(sizeWords, ' ').replace(ordinal, ' ');

/** The whole numbers that are no size, time or statistic. */
export function numbersIn(line: string): Claim[] {
  const text = withoutSizes(line);
  let start = 0;
  return [...text.matchAll(wholeNumber)].flatMap(({ 0: written, 1: digits = '', index }) => {
    // A comma or a fraction ends the words about something else.
    const label = text.slice(start, index).replace(/.*(\d\S*|\w[,;])/, '');
    const after = text.slice(index + written.length);
    const counted = noun.exec(after)?.[0] ?? '';
    start = index + written.length + counted.length;
    const isOther = timeUnit.test(after) || otherWords.test(/solution/i.test(counted) ? counted : label + counted);
    const words = /\p{L}/u.test(label + counted) ? label + counted : after.replace(/[^,;]*\d.*/, '');
    return isOther ? [] : { value: BigInt(digits.replace(/\D/g, '')), words };
  });
}

/** For lines such as "Found 92 solutions in 3 ms" and "2113 for N = 8". */
export function claimsIn(line: string): Claim[] {
  if (noneWords.test(line)) return [{ value: 0n, words: line }];
  const numbers = numbersIn(line);
  return loneNumber.test(withoutSizes(line)) ? numbers : numbers.filter(({ words }) => totalWords.test(words));
}
