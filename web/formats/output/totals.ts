// The number of solutions that a program reports, among all the numbers that it prints.
import { limits } from '../../engine/limits.ts';
import { type Reading, unreadable } from '../boards/reading.ts';
import { claimsIn, numbersIn, sizeIn } from './total-words.ts';

export interface Total {
  value: bigint;
  line: number;
  /** The size that the program named last. */
  n: number | undefined;
  /** What it is called, unless it stands alone. */
  words?: string;
}

type Note = Reading['notes'][number];

/** What follows it on its line is what was typed or, where that came from a pipe, what was printed next. */
const prompt = /^(?:please )?(?:enter|input|type|give|how many)\b(?:(?:\([^)]*\)|[^:?(])*[:?]|\D*)[\s=>]*/i;

/** A number alone after a prompt is written as the size that it usually is. */
function withoutPrompt(text: string): string {
  return prompt.test(text) ? text.replace(prompt, '').replace(/^\d{1,15}$/, 'N = $&') : text;
}

/** Whether the line has a number that is no size, time or the like. */
export function mayStateTotal(text: string): boolean {
  return numbersIn(withoutPrompt(text)).length > 0;
}

function sizeOf(note: Note): number | undefined {
  return 'text' in note ? sizeIn(withoutPrompt(note.text)) : note.kind === 'size' ? note.value : undefined;
}

/** The totals that the lines between boards state. A lone `n` above another one only repeats the size. */
export function totalsIn(notes: Note[], n: number): Total[] {
  let size: number | undefined;
  const totals = notes.flatMap((note): Total[] => {
    size = sizeOf(note) ?? size;
    const place = { line: note.line, n: size };
    if ('text' in note) return claimsIn(withoutPrompt(note.text)).map((claim) => ({ ...claim, ...place }));
    return note.kind === 'size' || !Number.isFinite(note.value) ? [] : [{ value: BigInt(note.value), ...place }];
  });
  const isSize = ({ words, value }: Total): boolean => words === undefined && value === BigInt(n);
  return totals.filter((total, at) => !isSize(total) || at === totals.length - 1);
}

/**
 * For a text that has no answer but a size other than `n`. After a prompt, or past the sizes of a review, it is the
 * total, as in "Enter N: 92" from a program whose input came through a pipe. Otherwise "N = 6" found nothing for 6.
 */
export function totalsInSizes(notes: Note[], n: number): Total[] {
  const last = notes.findLast(sizeOf);
  const size = last && sizeOf(last);
  if (!last || !size || size === n || !Number.isSafeInteger(size)) return [];
  const { line } = last;
  if (size > limits.reviewSize || ('text' in last && prompt.test(last.text))) return [{ value: BigInt(size), line, n }];
  return 'text' in last ? [] : [{ value: 0n, line, n: size }];
}

/** The totals that best answer what was asked. Of a count that is printed as it grows, only the last is kept. */
export function likeliestTotals(all: Total[], n: number, unique: boolean): Total[] {
  const preferences: ((total: Total) => boolean)[] = [
    (total) => (total.n ?? n) === n,
    ({ words = '' }) => /unique|fundamental|class/i.test(words) === unique,
    ({ words = '' }) => /distinct/i.test(words) === unique,
    ({ words = '' }) => /total.*solution/i.test(words),
    ({ words = '' }) => /solution|ways|valid|found|(count|total)\W*$/i.test(words), // Not "Total boards:"
    (total) => total.n === n,
  ];
  const best = preferences.reduce((totals, holds) => (totals.some(holds) ? totals.filter(holds) : totals), all);
  const grows = ({ words, line, value }: Total, later: Total): boolean =>
    words !== undefined && later.words === words && later.line > line && later.value >= value;
  return best.filter((total) => !best.some((later) => grows(total, later)));
}

export function refuseRivalTotals([first, ...others]: Total[]): void {
  const rival = others.find(({ value }) => value !== first?.value);
  if (!first || !rival) return;
  const cause = `${rival.value} may be the total, but so may ${first.value} on line ${first.line}`;
  throw unreadable(rival.line, `${cause}. Paste only the number of solutions`);
}
