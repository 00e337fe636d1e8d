// Tells what one line holds, by the first of `rules` that takes it. A line that none takes is an error.
import { quote } from '../../../engine/errors.ts';
import { smallestSolvedSize, unreadable } from '../reading.ts';
import { countsUp } from '../sequences.ts';
import { dataOf, stripOf } from './data.ts';
import { dataAfterWords } from './labels.ts';
import { isFrame, withoutTrailer } from './noise.ts';
import { anyOf, glance } from './patterns.ts';
import { blank, digitsOf, type Piece } from './pieces.ts';
import { comment, hasWords, mayHoldBoard, reportsMove, roleOfTitle, squaresIn } from './words.ts';

interface Line {
  line: number;
  text: string;
  /** With the tabs at its ends, which are a spreadsheet's blank fields, but without a comment or a time after it. */
  data: string;
}

type Rule = (line: Line) => Piece | Piece[] | undefined;

const blankLine: Rule = ({ text, data }) => (text || data.includes('\t') ? undefined : blank);

const frame: Rule = ({ text }) => (isFrame(text) ? [] : undefined);

/** "a b c d", or R's "[,1] [,2]". */
const columnLetters: Rule = ({ text, line }) => {
  const start = text.slice(0, glance);
  const letters = start.replace(/[\s|│,;"*]/g, '').toLowerCase();
  const isAlphabet = letters.length > 1 && 'abcdefghijklmnopqrstuvwxyz'.startsWith(letters);
  return isAlphabet || /^(\[,\d+\]\s*)+$/.test(start) ? { kind: 'strip', line, text, letters: true } : undefined;
};

/** "8x8". */
const sides: Rule = ({ text, line }) => {
  const side = /^([3-9]|[1-9]\d+)\s*[x×]\s*\1$/.exec(text)?.[1];
  return side ? { kind: 'number', line, value: Number(side) } : undefined;
};

/** What is left of "[12:00] 92". Three bits are a row, and a 1 among tabs is a spreadsheet's queen. */
const loneNumber: Rule = ({ text, data, line }) =>
  /^(?![01]{3})\d+$/.test(text) && !(text === '1' && data.includes('\t')) ? digitsOf(text, line) : undefined;

const linkPattern = /(?:https?|file):\/\/\S*?(?:#(?:\S*&)?n|[#?&](?:queens|blocked|board|moves|mode))=/;

const link: Rule = ({ text, line }) => {
  const start = linkPattern.exec(text.slice(0, glance))?.index;
  return start === undefined ? undefined : { kind: 'link', line, text: text.slice(start) };
};

const commentLine: Rule = ({ text, line }) =>
  comment.test(text) ? { kind: 'title', line, text, hidesBoard: mayHoldBoard(text) } : undefined;

const ornateNumber = anyOf(
  '',
  /^#\s?[1-9]\d*:?$/, // #3
  /^\d+[-.):]$/, // 3.
  /^\(\d+\)$|^\[+\d+\]+$/, // (3) or [[3]]
  /^\d+\/\d+:?$/, // 3/92
  /^\d+\.\d+(e-?\d+)?$/, // a time: 0.25
  /^(?!\d\d?,\d{3}$)\d{1,3}(,\d{3})+$/, // a total: 365,596, unlike the pair 5,120
);

const numbering: Rule = ({ text, data, line }) =>
  ornateNumber.test(text) && !data.includes('\t') ? { kind: 'title', line, text } : undefined;

/** "1 3 0 2; 2 0 3 1". */
const severalLists: Rule = ({ data, line }) => {
  if (!/^\d+([ ,]+\d+){3,} *; *\d/.test(data.slice(0, glance))) return undefined;
  const lists = data.split(';').flatMap((list) => (list.trim() ? stripOf(list, line) : []));
  return lists.every((list) => list !== undefined) ? lists : undefined;
};

/** "q1,q2,q3,q4" is a title. In "id,q1,q2,q3,q4" and "# 1 2 3 4", the first field says that the lists are numbered. */
const tableHeading: Rule = ({ text, line }) => {
  const fields = text.slice(0, glance).match(/(?:(?:row|col|column|queen) )?[^\s,;|│"()]+/gi) ?? [];
  const hasIds = /^(#|id|no\.?|nr|index|soln?|solution|number)$/i.test(fields[0] ?? '');
  const columns = fields.slice(Number(hasIds)).map((field) => /^([a-z_]* ?)(\d+)$/i.exec(field));
  const stem = columns[0]?.[1] ?? '';
  const areAlike = columns.length >= smallestSolvedSize && columns.every((column) => column?.[1] === stem);
  if (!areAlike || !countsUp(columns.map((column) => Number(column?.[2])))) return undefined;
  const isList = !stem && !/^#|[,;|│\t]/.test(text); // Solution 1 2 3 4
  const areSquares = !/^([qxrv]|.{2,})$/i.test(stem); // a1 a2 a3 a4
  return (hasIds ? isList : areSquares) ? undefined : { kind: hasIds ? 'id-heading' : 'title', line, text };
};

/** The "1." of "1. 2 4 1 3" is a label, and not NumPy's 1. */
const bareData: Rule = ({ text, data, line }) => (/^\d+\. +\d+[ ,]+\d/.test(text) ? undefined : dataOf(data, line));

const labelledData: Rule = ({ data, line }) => dataAfterWords(data.trim(), line);

const prose: Rule = ({ text, line }) => {
  if (!hasWords(text)) return undefined;
  const squares = squaresIn(text);
  if (squares) return { kind: 'sentence', line, text, squares };
  return mayHoldBoard(text) ? undefined : { kind: 'title', line, text, calls: roleOfTitle(text) };
};

const rules = [
  blankLine,
  frame,
  columnLetters,
  sides,
  loneNumber,
  link,
  commentLine,
  numbering,
  severalLists,
  tableHeading,
  bareData,
  labelledData,
  prose,
];

export function piecesOfLine(raw: string, line: number): Piece[] {
  const parts = { line, text: raw.trim(), data: withoutTrailer(raw) };
  for (const rule of rules) {
    const found = rule(parts);
    if (found) return Array.isArray(found) ? found : [found];
  }
  const cause = reportsMove(raw)
    ? 'may be a solution or a step of the search. Print the solutions alone'
    : 'is not a row of a grid, a list of columns or squares';
  throw unreadable(line, `${quote(parts.text)} ${cause}`);
}
