// A method's program in one language, made out for one board.
import programs from '#programs';
import type { Method } from '../engine/lessons/methods.ts';
import { type Board, isEmpty, type Square } from '../engine/problem.ts';
import { baseOf, type Language } from '../formats/view.ts';

const colours: Record<string, string> = { c: 'comment', k: 'keyword', f: 'function', l: 'literal' };

export interface Token {
  text: string;
  colour?: string;
}

export interface Line {
  tokens: Token[];
  /** The name of the steps that this line makes, if any. */
  mark?: string;
}

interface Notation {
  title: string;
  extension: string;
  /** What stands on each side of a square's row and column. */
  brackets: string;
}

export const notations: Record<Language, Notation> = {
  pseudocode: { title: 'Pseudocode', extension: 'txt', brackets: '()' },
  cpp: { title: 'C++', extension: 'cpp', brackets: '{}' },
  python: { title: 'Python', extension: 'py', brackets: '()' },
  java: { title: 'Java', extension: 'java', brackets: '{}' },
  javascript: { title: 'JavaScript', extension: 'js', brackets: '[]' },
};

const squaresOnFirstLine = 2;
const squaresPerLine = 5;

function listOf(squares: readonly Square[], language: Language): string {
  const [open, close] = notations[language].brackets;
  const base = baseOf(language);
  const isLong = squares.length > squaresOnFirstLine;
  const items = squares.map(([row, column], index) => {
    const space = isLong && index % squaresPerLine === 0 ? '\n    ' : index > 0 ? ' ' : '';
    return `${space}${open}${row + base}, ${column + base}${close}`;
  });
  return items.join(',');
}

/** A coloured token stands between backticks, after the letter of its colour. */
function tokensOf(text: string): Token[] {
  return text
    .split('`')
    .map((part, index) => (index % 2 ? { text: part.slice(1), colour: colours[part.charAt(0)] } : { text: part }));
}

/** With the board's size as the default N, and with its givens if it has any. */
export function listingOf(method: Method, language: Language, board: Board): Line[] {
  const unwanted = isEmpty(board) ? 'givens' : 'empty';
  return programs[language][method].split('\n').flatMap((line): Line[] => {
    const [text = '', mark, onlyFor] = line.split('\t');
    if (onlyFor === unwanted) return [];
    if (mark === 'size') return [{ tokens: tokensOf(text.replace('8', `${board.n}`)) }];
    const filledIn = text
      .replace('FIXED', () => listOf(board.queens, language))
      .replace('BLOCKED', () => listOf(board.blocked, language));
    return [{ tokens: tokensOf(filledIn), mark: mark || undefined }];
  });
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ tokens }) => `${tokens.map(({ text }) => text).join('')}\n`).join('');
}
