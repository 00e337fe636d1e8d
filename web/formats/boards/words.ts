// The words in a text: labels, which are known only as whole names, and titles, which must hold no data.
import { NQueensError, quote } from '../../engine/errors.ts';
import { misspeltKey } from '../../engine/problem.ts';
import type { Base, TextLine } from './reading.ts';

export type Role = 'queens' | 'blocked';

/** The name before a value, or alone on the line above it. */
export interface Label {
  name: string;
  /** What its pairs count from, by the notation's own rule. */
  base?: Base;
  hasColon?: boolean;
}

const longestTitle = 500;

const names: Record<Role | 'size', RegExp> = {
  size: /^(n|size|board[ _]?size)$/i,
  blocked: /^(blocked([ _]?squares)?|blocks|forbidden([ _]?squares)?|holes|obstacles)$/i,
  queens: /^(queens|init|fixed|givens?|columns|rows|grid|(board|solution|puzzle|case)(s| ?#?\d+)?)$/i,
};

/** What a label or a key stands for. */
export function meaningOf(name: string): Role | 'size' | undefined {
  return (['size', 'blocked', 'queens'] as const).find((meaning) => names[meaning].test(name));
}

/** Words can only get a text refused, where they may change what the data below them means. */
export function speaksOfBlocking(words: string): boolean {
  const isLegend = /\w.*#/.test(words);
  return (
    !isLegend && (words.match(/[a-z]+/gi) ?? []).some((word) => (meaningOf(word) ?? misspeltKey(word)) === 'blocked')
  );
}

export function putsColumnsFirst(words: string): boolean {
  return /^\W*(col(umn)?|x)\W+(row|y)\b/i.test(words);
}

export function isComment(text: string): boolean {
  return /^\s*(\/\/|[#$%]+\s+\S*[\p{L}\p{N}]|language essence)/iu.test(text);
}

/** "b4 d5 # my queens". Words with a number, or about blocked squares, may be more than a comment. */
export function withoutTrailingComment(text: string): string {
  if (!text.includes(' # ') && !text.includes(' // ')) return text;
  const [comment] = /(?<=\S) +(#|\/\/) \p{L}\p{L}[^\d"\]}]*$/u.exec(text.slice(-longestTitle)) ?? [];
  return comment && !speaksOfBlocking(comment) ? text.slice(0, -comment.length) : text;
}

/** A code fence, a line of a frame, or a line between two boards. */
export function isRule(text: string): boolean {
  const hasOnlyLines = /^[\s+|:=~─-╿-]+$/.test(text);
  return (hasOnlyLines && /[+=~─━═]|\|[\s:]*-[-:]|--\s+--/.test(text)) || /^\s*```\w*\s*$/.test(text);
}

const mostNumbersInTitle = 3;
const dateOrTime = /\b(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d|20[2-9]\d)\b/g;

const dataAmongWords = [
  /\d[\s,;:|()[\]]+-?\d/, // numbers side by side
  /\d{4}/, // a list without spaces
  /(?<![\w/])Q?[a-h]\d\b|\br\d+c\d/i, // a square's name
  /(?=[._-]*[Q♛♕])[._Q♛♕-]{4}|([._Q♛♕] ){3}/, // a row of a grid
  /(^|[,;\t])[Q#][,;\t]{2}/i, // a row of a spreadsheet
  /\b(true|false)\W+(true|false)\b/i, // a row of a matrix
  /[[(]\s*\d+\s*[\])]/, // an index
];

/** How many numbers a title has. Undefined if the line is no title, since it has no word or may hold data. */
export function numbersInTitle(text: string): number | undefined {
  // Q, O and X are squares, so they make no word.
  const hasWord = /(?![qox]{2})\p{L}{2}|\p{Lo}/iu.test(text);
  if (!hasWord || text.length > longestTitle) return undefined;
  const words = text.replace(dateOrTime, '');
  const numbers = words.match(/\d+(\.\d+)?/g)?.length ?? 0;
  return numbers > mostNumbersInTitle || dataAmongWords.some((data) => data.test(words)) ? undefined : numbers;
}

export function unknownLine({ line, text }: TextLine): NQueensError {
  return new NQueensError(
    'invalid-input',
    `On line ${line}, ${quote(text.trim())} may hold data, but is in no known form. If it is a title, start it with “# ”. If a program printed it, use Check my program (the command is review).`,
  );
}
