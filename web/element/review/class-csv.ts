// A class's marks as a file for a spreadsheet.
import { csvFormatRows } from 'd3-dsv';
import { NQueensError } from '../../engine/errors.ts';
import type { Review } from '../../engine/review/result.ts';
import { summaryOf } from '../../formats/review-words.ts';

export interface Mark {
  name: string;
  outcome: Review | NQueensError;
}

const tallies = ['valid', 'repeated', 'invalid', 'missing', 'total'] as const;

/**
 * A spreadsheet takes what starts with =, +, - or @ for a formula, and a name without a letter for a number or a date.
 * An apostrophe keeps each as text. In some languages, a cell also starts after a semicolon.
 */
function asText(text: string): string {
  return text.replace(/(^|[;\t\r\n])(?=[ "]*[=+\-@])/g, "$1'").replace(/^(?=\d\P{L}*$)/u, "'");
}

export function classCsv(marks: Mark[]): Blob {
  const rows = marks.map(({ name, outcome }) => {
    const { verdict, clue } = summaryOf(outcome);
    const counts = tallies.map((tally) => (outcome instanceof NQueensError ? '' : `${outcome[tally] ?? ''}`));
    return [asText(name), verdict, ...counts, asText(clue)];
  });
  // Excel reads UTF-8 only after a byte order mark.
  return new Blob([`\ufeff${csvFormatRows([['file', 'verdict', ...tallies, 'clue'], ...rows])}\n`], {
    type: 'text/csv',
  });
}
