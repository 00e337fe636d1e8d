// One line of a grid or a spreadsheet: its squares, its label, or the heading of its columns.
import type { Cursor } from '../cursor.ts';
import { emptySign, everySign } from './signs.ts';

/** In characters. A grid with longer rows would not fit in a text. */
const longestRow = 100_000;
const bars = /[|│┃║]/;
const onlySigns = new RegExp(`^[${everySign}\\t,;|│┃║]+$`);

/** Each square becomes one character. Brackets may stand around a whole row, or around each square. */
function withShortSigns(text: string): string {
  return text
    .replace(/["']/g, '')
    .replace(/👑|\btrue\b/giu, 'Q')
    .replace(/\bfalse\b/gi, '.')
    .replace(/(?<![\d.])([01])\.0(?=[\s,;]|$)/g, '$1')
    .replace(/^ *\[ *((?:[^\s,],? +|[^\s,],)+[^\s,]) *\],? *$/, '$1')
    .replace(/^ *(\[.\] *){2,}$/, (row) => row.replace(/\] *\[|[[\]]/g, '|'));
}

function fieldsOf(text: string): string[] {
  if (!bars.test(text)) return text.split([';', ','].find((sign) => text.includes(sign)) ?? '\t');
  const fields = text.trim().split(bars);
  return fields.slice(fields[0] ? 0 : 1, fields.at(-1) ? undefined : -1);
}

/** A character for each square, or undefined if the line is no row. */
export function cellsOf(text: string): string | undefined {
  // The usual row needs none of the steps below.
  if (/^[.Q#][.Q# ]*$/.test(text)) return text.replaceAll(' ', '');
  if (text.length > longestRow || /[2-9]|\d\d[\s,;]+\d|\d[\s,;]+\d\d/.test(text)) return undefined;
  const plain = withShortSigns(text);
  if (!onlySigns.test(plain) || /^ +$/.test(plain)) return undefined;
  const fields = fieldsOf(plain).map((field) => field.trim());
  const isTable = fields.every(({ length }) => length <= 1);
  const cells = isTable ? fields.map((field) => field || ' ').join('') : fields.join('').replace(/[\s,;]/g, '');
  // Where empty squares have a sign of their own, blank fields are margins.
  return (emptySign.test(cells) ? cells.trim() : cells) || undefined;
}

/** The place of a number or a letter in its sequence. */
const ordinal = (label: string): number => Number.parseInt(label, /\d/.test(label) ? 10 : 36);

export function areInSequence(labels: string[], step: 1 | -1): boolean {
  return labels.every((label, index) => ordinal(label) === ordinal(labels[0] as string) + step * index);
}

/** A row's label and its squares. The label may stand again on the right. */
export function labelledRow(text: string): { label: string; cells: string } | undefined {
  const [head, label] = /^[\s|│]*(?:row )?"?(\d+|[a-p]\b)"?:? *[,;\t]?/i.exec(text) ?? [];
  if (!head || !label || text.length > longestRow) return undefined;
  const rest = text.slice(head.length);
  const isRepeated = emptySign.test(rest.replace(/\d/g, '')) || rest.includes('|');
  const [tail = '', last] = /(?<=[\s|│])(\w+)[ |│]*$/.exec(rest) ?? [];
  const cells = cellsOf(isRepeated && last === label ? rest.slice(0, -tail.length) : rest);
  return cells === undefined ? undefined : { label, cells };
}

/** How many columns the line labels with "a b c d" or "1 2 3 4". 0 if it is no such line. */
export function headedColumns(text: string): number {
  if (text.length > longestRow || !/^[\s,;|│"]*([01][\s,;|│"]+[12]|a[\s,;|│"]*b)/i.test(text)) return 0;
  const labels = text.match(/\d+|[^\s,;|│"]/g) ?? [];
  return labels.length > 2 && areInSequence(labels, 1) ? labels.length : 0;
}

/** "0100" above a line like it is the first row of a matrix, and not a number. */
export function startsMatrix(cursor: Cursor): boolean {
  const text = cursor.text.trim();
  return /^[01]{4,}$/.test(text) && new RegExp(`^[01]{${text.length}}$`).test(cursor.peek().trim());
}
