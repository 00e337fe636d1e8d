// The board and the sentence for each step of a program's own search.
import type { Scene } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Replay, ReplayFault } from '../../engine/replay/result.ts';
import { counted } from '../../formats/quantities.ts';
import { isOnBoard, sameSquare, spokenSquare } from '../../formats/squares.ts';
import { isFixed } from '../../methods/shared/search.ts';
import { Sketch } from '../../methods/shared/sketch.ts';

/** Draws the wrong move as a lesson draws a rejected square, and a skipped one as a square that passes. */
function faultScene(moment: Moment, { kind, square, queen, reason = 'row' }: ReplayFault, base: 0 | 1): Scene {
  const { n, frame } = moment;
  const [row, column] = isOnBoard(square, n) ? square : [];
  const rejection = kind === 'skipped' ? undefined : { reason, queen };
  const sketch = new Sketch({ ...moment, frame: { ...frame, event: 'try', row, column, rejection } }, base);
  if (kind === 'off-board' && isOnBoard([square[0], 0], n)) sketch.fillRow(square[0], 'danger', 0.3);
  if (kind === 'skipped') sketch.write(square, '?');
  if (kind === 'skipped' && queen && !sameSquare(queen, square)) {
    sketch.scene.queens.push({ square: queen, tone: 'danger', strength: 0.5 });
    sketch.scene.frames.push({ square: queen, tone: 'danger', dashed: true });
    sketch.scene.lines.push({ from: queen, to: square, tone: 'danger', dashed: true });
  }
  // The program made no such test as the sketch would tell of.
  return { ...sketch.finish(), notes: (other) => (sameSquare(other, square) ? kind : '') };
}

export function stepScene(moment: Moment, { fault, base }: Replay): Scene {
  if (moment.frame.step === fault?.step) return faultScene(moment, fault, base);
  return new Sketch(moment, base).finish();
}

export function stepSentence(moment: Moment, { moves, fault, base }: Replay): string {
  const { step, event, row = 0, column = 0, solutions } = moment.frame;
  const [here, line] = [spokenSquare([row, column], base), grouped(moment.line ?? 0)];
  if (step === fault?.step) {
    if (fault.kind !== 'skipped') return `Line ${line}: the wrong move, to ${spokenSquare(fault.square, base)}.`;
    return `The search now leaves row ${fault.square[0] + base} without trying column ${fault.square[1] + base}.`;
  }
  if (event === 'start') return `Your program makes ${counted(moves, 'move')}.`;
  if (event === 'solution') return `Every row has a safe queen: this is solution ${grouped(solutions)}.`;
  if (event === 'done') return `The replay ends at line ${line}.`;
  if (isFixed(moment))
    return `The search ${event === 'place' ? 'passes' : 'goes back past'} the fixed queen on ${here}.`;
  return event === 'place' ? `Line ${line}: a queen goes on ${here}.` : `The queen on ${here} is taken back.`;
}
