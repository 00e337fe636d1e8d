// The board in a link to the page, with the player's moves on it.
import { NQueensError } from '../../../engine/errors.ts';
import { pack } from '../../../engine/problem.ts';
import { readBoardCode } from '../../board-code.ts';
import { readSquares } from '../../squares.ts';
import { type ReadBoard, requireSize, unreadable } from '../reading.ts';
import type { WholeBoard } from '../scan/pieces.ts';

const defaultSize = 8;

export function readLinkedBoard({ text, line }: WholeBoard): ReadBoard {
  const [, search, hash] = /^[^\s?#]*(\?[^\s#)>"]*)?#?([^\s)>"]*)/.exec(text) ?? [];
  const settings = new Map([...new URLSearchParams(search), ...new URLSearchParams(hash)]);
  try {
    const code = settings.get('board');
    const coded = code ? readBoardCode(code) : undefined;
    const n = coded?.n ?? requireSize(line, Number(settings.get('n') ?? defaultSize));
    const listed = (...names: string[]) => names.flatMap((name) => readSquares(name, settings.get(name) ?? '', n));
    const queens = [...(coded?.queens ?? []), ...listed('queens', 'moves')];
    const blocked = [...(coded?.blocked ?? []), ...listed('blocked', 'crosses')];
    return { ...pack({ n, queens, blocked }), line, notation: 'link', reading: 'a link to this page' };
  } catch (error) {
    if (!(error instanceof NQueensError) || error.message.startsWith('On line')) throw error;
    throw unreadable(line, `the link's ${error.message.replace(/\.$/, '')}`);
  }
}
