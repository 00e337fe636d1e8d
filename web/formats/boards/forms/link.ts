// The board in a link to the page, with the player's moves on it.
import { NQueensError } from '../../../engine/errors.ts';
import { type PackedProblem, pack } from '../../../engine/problem.ts';
import { readBoardCode } from '../../board-code.ts';
import { readSquares } from '../../squares.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import { unreadable } from '../reading.ts';

const defaultSize = 8;
const boardNames = ['n', 'board', 'queens', 'blocked', 'moves', 'crosses', 'mode'];

function boardIn(settings: Map<string, string>): PackedProblem {
  const code = settings.get('board');
  const coded = code ? readBoardCode(code) : undefined;
  const n = coded?.n ?? Number(settings.get('n') ?? defaultSize);
  const listed = (...names: string[]) => names.flatMap((name) => readSquares(name, settings.get(name) ?? '', n));
  const queens = [...(coded?.queens ?? []), ...listed('queens', 'moves')];
  return pack({ n, queens, blocked: [...(coded?.blocked ?? []), ...listed('blocked', 'crosses')] });
}

export function readLinkedBoard(cursor: Cursor, found: Collector): boolean {
  const { line, text } = cursor;
  const [, search, hash] = /^(?:(?:https?|file):\/\/[^\s?#]*(\?[^\s#]*)?)?(?:#(\S*))?$/.exec(text.trim()) ?? [];
  const settings = new Map([...new URLSearchParams(search), ...new URLSearchParams(hash)]);
  if (!boardNames.some((name) => settings.get(name))) return false;
  let board: PackedProblem;
  try {
    board = boardIn(settings);
  } catch (error) {
    throw error instanceof NQueensError ? unreadable(line, `the link's ${error.message.replace(/\.$/, '')}`) : error;
  }
  found.addBoard({ ...board, line, reading: 'a link to this page' });
  cursor.next();
  return true;
}
