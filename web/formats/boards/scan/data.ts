// Reads a line, or the part after its label, that is data from end to end.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import type { Square } from '../../../engine/problem.ts';
import { fenPattern, readFen } from '../forms/fen.ts';
import type { Piece, Squares } from '../pieces.ts';
import { pastLimit, smallestSolvedSize, unreadable } from '../reading.ts';
import { stripOf } from './strip.ts';

/** "b4" or "r5c2", perhaps after the queen's letter. */
export const squareName = /^(?:[q♛♕](?=[a-z]))?(r\d+c\d+|[a-z]\d+)\.?$/i;

function namedSquares(text: string, line: number): Squares | undefined {
  const squares: string[] = [];
  for (const [word] of text.replace(/^[-*] /, '').matchAll(/[^\s,;"']+/g)) {
    const name = squareName.exec(word)?.[1];
    if (name) {
      if (squares.push(name) > limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'listed squares');
    } else if (squares.length > 1 && word !== 'and') throw unreadable(line, `${quote(word)} is not a square`);
    else if (word !== 'and') return undefined;
  }
  return squares.length > 0 ? { kind: 'squares', line, text, squares } : undefined;
}

const keyedPair =
  /(?:(?:row|queen|q|x|r|board|cols?|queens|pos)[ _[]?)?(\d+)\]? ?(?:[:=]|->|=>|→) ?(?:col(?:umn)?:? ?)?(\d+)(?:[\s,;]+|$)/giy;
const joinedPair = /(\d+)[-,/](\d+)(?:[\s;]+|, |$)/gy;

/** "Row 1: 5", "q0=1 q1=3", or "1,2 2,4 3,1 4,3". */
function pairedSquares(text: string, line: number): Squares | undefined {
  for (const pattern of [keyedPair, joinedPair]) {
    const squares: Square[] = [];
    let length = 0;
    for (const [whole, row, column] of text.matchAll(pattern)) {
      length += whole.length;
      if (squares.push([Number(row), Number(column)]) > limits.listedSquares) {
        throw pastLimit(line, limits.listedSquares, 'listed squares');
      }
    }
    const isKeyed = pattern === keyedPair;
    if (length < text.length || squares.length < (isKeyed ? 1 : smallestSolvedSize)) continue;
    return { kind: 'squares', line, text, squares, style: isKeyed ? 'keyed' : undefined };
  }
  return undefined;
}

/** Between the columns of "2 -> 4 -> 1 -> 3" and "2-4-1-3". One hyphen alone joins a pair. */
const arrows = /(?<=\d) ?(->|→) ?(?=\d)|(?<=\d)-(?=\d+-\d)|(?<=\d-\d{1,7})-(?=\d)|^<(?=\d)|(?<=\d)>$/g;

export function dataOf(raw: string, line: number): Piece | undefined {
  const text = raw.trim();
  const placement = fenPattern.exec(text)?.[0];
  if (placement) return { kind: 'board', line, board: readFen(placement, line) };
  return namedSquares(text, line) ?? pairedSquares(text, line) ?? stripOf(raw.replace(arrows, ' '), line);
}
