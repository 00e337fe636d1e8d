// Everything that is dropped without being listed as a title. Words are dropped only if they say nothing of a board.
import { anyOf, glance } from './patterns.ts';
import { mayHoldBoard, roleOf, squaresIn } from './words.ts';

/** Without a byte order mark, a terminal's colours, or unusual spaces, quotes, line ends and full-width signs. */
export function plainText(text: string): string {
  return (
    text
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with an escape
      .replace(/\x1b\[[\d;]*[A-Za-z]|[\ufeff\u200b]/g, '')
      .replace(/\r+\n?|[\u2028\u2029]/g, (ends) => '\n'.repeat(ends.endsWith('\n') ? 1 : ends.length))
      .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
      .replace(/[“”]/g, '"')
      .replace(/[\uff01-\uff5e]/g, (sign) => sign.normalize('NFKC'))
  );
}

const date = String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}[-/]\d\d[-/]\d\d`;
const time = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?Z?`;
const stamp = `(?:${date})(?:[T ]${time})?|${time}`;
const tag = String.raw`\[ *(?:${stamp}|\d+\.\d+ ?\w*) *\]|\[ *[A-Za-z][\w .:/-]+\](?!\s*$)`;
const level = String.raw`(?:TRACE|DEBUG|INFO|LOG|WARN|WARNING|ERROR)\b(?::[\w.]+:)?`;
const logField = String.raw`(?:- |\| )?(?:(?:${stamp})\b|${tag}|${level}):? *`;
const loggerName = String.raw`[A-Za-z_][\w.$]{2,} +- |- (?=[^-]*$)`;

/** What a tool puts before each line. It leaves a spreadsheet's tabs alone. */
const linePrefix = anyOf(
  '',
  new RegExp(`^ *(?:${logField})+(?:${loggerName})?`), // 12:00:01 [main] INFO Queens -
  /^ *[a-z][\w-]*[_-]\d+ +\| ?/, // Docker: app_1 |
  /^ *Out ?\[\d+\]: ?/, // Jupyter: Out[3]:
  /^ *\[\d+,\]/, // a row in R: [1,]
  /^ *\[\d+\] (?![=:[]|$)/, // a vector in R: [1]
  /^ *>(\s|$)/, // a quotation
);

/** What may follow the data on a line. */
const trailer = anyOf(
  'u',
  /(?<=\S) +(?:\/\/|#) +\p{L}\p{L}\P{N}*$/u, // # a comment
  /(?<=\S) +\(\P{N}*[\d.]* ?\p{L}+\)$/u, // (0.1 ms)
);

function speaksOfBoard(words: string): boolean {
  return mayHoldBoard(words) || Boolean(squaresIn(words)?.length) || roleOf(words) === 'blocked';
}

export function prefixOf(line: string): string {
  const prefix = linePrefix.exec(line.slice(0, glance))?.[0] ?? '';
  return prefix.match(/\[ *[a-z][^\]]*\]/gi)?.some(speaksOfBoard) ? '' : prefix;
}

export function withoutTrailer(line: string): string {
  const words = trailer.exec(line.slice(-glance))?.[0];
  return words && !speaksOfBoard(words) ? line.slice(0, -words.length) : line;
}

/** What may stand between words and their value, or after a value. */
export const punctuation = /^(?:[\s,;.:|*`]|[-=]>)*/;

/** A line of a frame, or one between two boards. Dashes alone are left to the grid, as they may be empty squares. */
export function isFrame(text: string): boolean {
  const hasOnlyLines = /^[\s+|:=~─-╿-]+$/.test(text);
  const isNoRow = /[+=~─━═]|\|[\s:]*-[-:]|--\s+--/.test(text);
  return (hasOnlyLines && isNoRow) || /^(-=|=-|\*-|-\*){3}/.test(text);
}
