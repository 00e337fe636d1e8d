// What clicks, drags and keys on the board mean in a puzzle.
import type { Square } from '../../engine/problem.ts';
import { sameSquare } from '../../formats/squares.ts';
import type { BoardEditor } from '../board/board-element.ts';
import type { History } from './history.ts';
import { type Occupant, occupantOf, withBlocksToggled, withoutQueen, withQueen } from './position.ts';

export type Tool = 'queen' | 'block';

const refusals: Record<Occupant, string> = {
  'given queen': 'That square holds one of the puzzle’s own queens.',
  'given block': 'That square is blocked by the puzzle.',
  'own queen': 'That square already holds a queen.',
  'own block': 'That square is blocked.',
};

/** Without a `tool`, only queens are played. `refuse` says why nothing happened. */
export function puzzleEditor(
  history: History,
  tool: Tool | undefined,
  refuse: (sentence: string) => void,
): BoardEditor {
  /** A square that the player has filled is emptied, whatever the tool. */
  const toggle = (square: Square, fill: Tool | undefined): void => {
    const now = history.present;
    const occupant = occupantOf(now, square);
    if (occupant === 'own queen') history.go(withoutQueen(now, square));
    else if (occupant && occupant !== 'own block') refuse(refusals[occupant]);
    else if (occupant || fill === 'block') history.go(withBlocksToggled(now, square));
    else if (fill) history.go(withQueen(now, square));
  };
  const canDrag = (square: Square): boolean => occupantOf(history.present, square) === 'own queen';
  return {
    press: (square, secondary) => toggle(square, tool && (tool === 'block') !== secondary ? 'block' : 'queen'),
    canDrag,
    spare: () => refuse('This is your queen. To take her back, drag her off the board.'),
    drop(from, to): void {
      if (sameSquare(from, to) || !canDrag(from)) return;
      const lifted = withoutQueen(history.present, from);
      const occupant = to && occupantOf(lifted, to);
      if (occupant) refuse(refusals[occupant]);
      else history.go(to ? withQueen(lifted, to) : lifted);
    },
    select: tool === 'block' ? (from, to): void => history.go(withBlocksToggled(history.present, from, to)) : undefined,
    key({ key, ctrlKey, metaKey, altKey }, square): boolean {
      if (ctrlKey || metaKey || altKey) return false;
      if (key === 'Delete' || key === 'Backspace') toggle(square, undefined);
      else if (tool && key.toLowerCase() === 'x') toggle(square, 'block');
      else return false;
      return true;
    },
    help: `Enter places or removes a ${tool === 'block' ? 'block' : 'queen'}${tool === 'queen' ? ', and X a block' : ''}.`,
  };
}
