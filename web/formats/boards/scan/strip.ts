// Reads a line as a row of a grid, as a list of columns, or as both.
import { dsvFormat } from 'd3-dsv';
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import { gap, type Strip } from '../pieces.ts';
import { pastLimit, unreadable } from '../reading.ts';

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
const onlyCells = new RegExp(`^[${signs.queen}${signs.empty}${signs.dark}${signs.mark}o#9 ]+$`, 'i');

/** In characters. A grid with longer rows would not fit in a text. */
export const longestRow = 100_000;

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

function plainCells(text: string): string {
  const plain = text
    .replace(/["'`]|\ufe0f|\ufe0e/g, '')
    .replace(/\*\*(q|\d+)\*\*/gi, '$1')
    .replace(/👑|👸|[<(]q[>)]/giu, 'Q')
    .replace(/\b(?:(true)|false)\b|(?<=^|\s)(?:(t)|f)(?=\s|$)/gi, (_, word, letter) => (word || letter ? '1' : '0'))
    .replace(/(?<=\s|^|[,;])([01])\.0+(e\+0+)?\b/g, '$1');
  return /^[^\s|,;2-9]+$/.test(plain.trim()) ? plain : plain.replace(/\d\d+|[2-9]/g, '9');
}

/** The cells of a row whose fields are known to be squares, or undefined. */
export function cellsOfFields(fields: readonly string[]): string | undefined {
  const cells = fields.map((field) => plainCells(field).trim() || ' ').join('');
  return cells.length === fields.length && onlyCells.test(cells) ? cells : undefined;
}

/** Other spellings that are only clear within a row: "Q3", a Dame or a reine, and "+" for empty. */
function withUsualSigns(text: string): string {
  if (/^\s*(\+ +)*Q( +\+)*\s*$/.test(text)) return text.replaceAll('+', '.');
  const hasEmptySquares = /([._-][^._-]*){3}/.test(text.slice(0, 100));
  return hasEmptySquares ? text.replace(/\b(Q\d+(?=\s|$)|[DR]\b)/g, 'Q') : text;
}

function cellsOf(text: string): string | undefined {
  if (text.length > longestRow || /^\W*(true|false|t|f)\W*$/i.test(text)) return undefined;
  // Brackets stand around a whole row with commas, or around each square.
  const framed = withUsualSigns(text)
    .replace(/^\s*\[(?=.*,)(.*)\],?\s*$/, '$1')
    .replace(/\] ?\[|[[\]│┃║]/g, '|');
  const fields = fieldsOf(framed);
  const cells = (fields.length > 0 && cellsOfFields(fields)) || plainCells(framed).replace(/[\s|;,]/g, '');
  if (!onlyCells.test(cells)) return undefined;
  // Where empty squares have a sign of their own, blank fields are margins.
  return emptySign.test(cells) ? cells.trim() : cells;
}

/** A whole number from -1, `gap`, or undefined for anything else. */
export function entryOf(word: string): number | undefined {
  const number = word ? Number(word) : Number.NaN;
  if (Number.isInteger(number) && number >= -1) return number;
  return /^([-._?]|null|none|nil|undefined)$/i.test(word) ? gap : undefined;
}

function entriesOf(text: string, line: number): number[] {
  // A spreadsheet leaves the corner above its row labels empty.
  const list = text.replace(/^[,;](?= ?[01] ?[,;] ?[12] ?[,;])|│/g, ' ').replace(/(?<=\d)[,;]+$/, '');
  if (/^[,;]|[,;] ?[,;]|\d\t\t+\d/.test(list)) throw unreadable(line, 'a field is empty. Write - for an empty row');
  const entries: number[] = [];
  for (const [word] of list.matchAll(/[^\s,;|"']+/g)) {
    const entry = entryOf(word);
    if (entry === undefined) throw unreadable(line, `${quote(word)} is not a column`);
    if (entries.push(entry) > limits.size + 1) throw pastLimit(line, limits.size, 'rows');
  }
  return entries;
}

/** A label and a row of empty squares, as opposed to a list with a queen in its first row only. */
const drawnRow = /^\d+\s*[|│]|^\d+[\s._]+$|^\d+\s\s+-|^\d+(,,|;;)|^[|│"]|^[,;]|[,;] ?[,;]|\t\t|^[\d._-]+$/;

export function stripOf(raw: string, line: number): Strip | undefined {
  const text = raw.trim();
  // After a pair, a last separator opens no field.
  const found = cellsOf(/[2-9]/.test(text) ? raw.replace(/^(\d+[,;\t]\d+)[,;\t]$/, '$1') : raw);
  const isNumeric = /^[\d\s,;|│"'._?-]+$/.test(text.replace(/\de\+\d/gi, '0')) && /\d|^-([\s,;]+-)*$/.test(text);
  // A number can only be a label, at either end. A spreadsheet of numbers has none on its right.
  const isRow =
    found !== undefined && /^9?[^9]+9?$/.test(found) && !(isNumeric && found.includes(' ') && found.endsWith('9'));
  const cells = isRow ? found : undefined;
  if (cells === undefined) return isNumeric ? { kind: 'strip', line, text, entries: entriesOf(text, line) } : undefined;
  const mayBeList =
    isNumeric && !cells.includes(' ') && (text === '-' || (/^[\d\s,;-]+$/.test(text) && !drawnRow.test(text)));
  const words = mayBeList
    ? text
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(entryOf)
    : [undefined];
  return { kind: 'strip', line, text, cells, entries: words.includes(undefined) ? undefined : (words as number[]) };
}
