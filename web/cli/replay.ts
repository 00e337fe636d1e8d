import { NQueensError } from '../engine/errors.ts';
import { boardOf, type Square } from '../engine/problem.ts';
import { OwnLesson, type OwnSearch, requireSearch } from '../engine/replay/replay.ts';
import { faultSentence, replayAdvice, replayHeadline, transposedNote } from '../formats/replay-words.ts';
import type { Flags } from './arguments.ts';
import { aboutFile, loadOneBoard, parseOptions, readText } from './input.ts';
import { exitStatus, print, whileWorking } from './output.ts';
import { picture } from './review-report.ts';

async function queensAt(search: OwnSearch, step: number): Promise<Square[]> {
  const lesson = new OwnLesson(search);
  const { path } = await lesson.go({ to: step }).finally(() => lesson.close());
  return [...search.board.queens, ...path];
}

export async function replayReport(search: OwnSearch): Promise<string> {
  const { board, result } = search;
  const { fault, base, transposed } = result;
  const evidence = fault && `${faultSentence(fault, base)}\n${picture(board, await queensAt(search, fault.step))}`;
  return [replayHeadline(result), evidence, replayAdvice(result), transposed && transposedNote]
    .filter(Boolean)
    .join('\n\n');
}

export async function replayCommand(operands: string[], flags: Flags): Promise<number> {
  const board = boardOf(await loadOneBoard('replay', operands, flags));
  const [, file = ''] = operands;
  const text = await readText(file);
  const { base } = parseOptions(flags);
  const search = await whileWorking('Replaying', () => requireSearch(board, text, { base })).catch((error) => {
    throw error instanceof NQueensError && error.code === 'limit' ? error : aboutFile(file, error);
  });
  await print(flags.json ? JSON.stringify({ n: board.n, ...search.result }) : await replayReport(search));
  return search.result.fault ? exitStatus.negative : exitStatus.done;
}
