// Reads a line as a row of a grid. What its signs mean is left to forms/legend.ts, which sees the whole grid.
import { dsvFormat } from 'd3-dsv';
import { smallestSolvedSize } from '../reading.ts';
import { labelCell } from './pieces.ts';

/** For use in a character class, in either letter case. */
export const signs = {
  queen: 'q♛♕1',
  empty: '._·•∙⋅–—0□◻⬜○◦▢░\\-',
  light: '□◻⬜░',
  dark: '■◼⬛█▓▒',
  /** These mean a queen to some people and a blocked square to others. */
  mark: '*x×@●',
};

export const emptySign = new RegExp(`[${signs.empty}]`);
export const unknownSign = new RegExp(`[^${Object.values(signs).join('')}o#${labelCell} ]`, 'i');

/** In characters. A grid with longer rows would not fit in a text. */
export const longestRow = 100_000;

/** Squares that are written with several characters, and the one that stands for them. */
const spellings: [RegExp, string][] = [
  [/["'`]|\ufe0f|\ufe0e/g, ''],
  [/\*\*(q|\d+)\*\*/gi, '$1'],
  [/👑|👸|[<(]q[>)]/giu, 'Q'],
  [/\btrue\b|(?<=^|\s)t(?=\s|$)/gi, '1'],
  [/\bfalse\b|(?<=^|\s)f(?=\s|$)/gi, '0'],
  [/(?<=^|[\s,;])([01])\.0+(e\+0+)?\b/g, '$1'],
];

function oneCharacterEach(text: string): string {
  const plain = spellings.reduce((rest, [spelling, sign]) => rest.replace(spelling, sign), text);
  const isUnspaced = /^[^\s|,;2-9]+$/.test(plain.trim());
  return isUnspaced ? plain : plain.replace(/\d\d+|[2-9]/g, labelCell);
}

/** Known signs, or just two of any kind, as in "E Q E E". */
function areSquares(cells: string): boolean {
  if (!unknownSign.test(cells)) return cells !== '';
  const squares = cells.replaceAll(labelCell, '');
  return squares.length >= smallestSolvedSize && new Set(squares).size <= 2;
}

const tables = [...';,\t'].map((separator) => ({ separator, format: dsvFormat(separator) }));

/** The fields between bars, or those of a line of CSV or TSV. */
function fieldsOf(text: string): string[] {
  if (text.includes('|')) {
    const fields = text.trim().split('|');
    return fields.slice(fields[0] ? 0 : 1, fields.at(-1) ? undefined : -1);
  }
  const format = tables.find(({ separator }) => text.includes(separator))?.format;
  const fields = format?.parseRows(text)[0] ?? [];
  // A spreadsheet that held the whole row in one cell has put it in quotes.
  return fields.length === 1 ? (format?.parseRows(fields[0] as string)[0] ?? []) : fields;
}

/** The cells of a row that has a square in each field, or undefined. */
export function cellsOfFields(fields: readonly string[]): string | undefined {
  const cells = fields.map((field) => oneCharacterEach(field).trim() || ' ').join('');
  return cells.length === fields.length && areSquares(cells) ? cells : undefined;
}

/** Only among empty squares is "Q3" a queen, and so are the German Dame and the French reine. */
function withPlainQueens(text: string): string {
  const hasEmptySquares = /([._-][^._-]*){3}/.test(text.slice(0, 100));
  return hasEmptySquares ? text.replace(/\b(Q\d+(?=\s|$)|[DR]\b)/g, 'Q') : text;
}

/** A character for each square and label, or undefined if the line is no row. */
export function cellsOf(text: string): string | undefined {
  if (text.length > longestRow || /^\W*(true|false|t|f)\W*$/i.test(text)) return undefined;
  // Brackets stand around a whole row with commas, or around each square.
  const barred = withPlainQueens(text)
    .replace(/^\s*\[(?=.*,)(.*)\],?\s*$/, '$1')
    .replace(/\] ?\[|[[\]│┃║]/g, '|');
  const cells = cellsOfFields(fieldsOf(barred)) ?? oneCharacterEach(barred).replace(/[\s|;,]/g, '');
  if (!areSquares(cells)) return undefined;
  // Where empty squares have a sign of their own, blank fields are margins.
  return emptySign.test(cells) ? cells.trim() : cells;
}
