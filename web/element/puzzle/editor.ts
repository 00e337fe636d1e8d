// What clicks, drags and keys on the board mean in a puzzle.
import type { Square } from '../../engine/problem.ts';
import { sameSquare } from '../../formats/squares.ts';
import type { BoardEditor } from '../board/board-element.ts';
import { type Occupant, occupantOf, type Position, withBlocksToggled, withoutQueen, withQueen } from './position.ts';

export type Tool = 'queen' | 'block';

export interface Player {
  /** Read at each event, since two can come before the board is rendered again. */
  position(): Position;
  play(position: Position): void;
  /** Says why nothing happened. */
  refuse(sentence: string): void;
}

const refusals: Record<Occupant, string> = {
  'given queen': 'That square holds one of the puzzle’s own queens.',
  'given block': 'That square is blocked by the puzzle.',
  'own queen': 'That square already holds a queen.',
  'own block': 'That square is blocked.',
};

/** Without a `tool`, only queens are played. */
export function puzzleEditor({ position, play, refuse }: Player, tool: Tool | undefined): BoardEditor {
  /** A square that the player has filled is emptied, whatever the tool. */
  const toggle = (square: Square, fill: Tool | undefined): void => {
    const now = position();
    const occupant = occupantOf(now, square);
    if (occupant === 'own queen') play(withoutQueen(now, square));
    else if (occupant && occupant !== 'own block') refuse(refusals[occupant]);
    else if (occupant || fill === 'block') play(withBlocksToggled(now, square));
    else if (fill) play(withQueen(now, square));
  };
  const canDrag = (square: Square): boolean => occupantOf(position(), square) === 'own queen';
  return {
    press: (square, secondary) => toggle(square, tool && (tool === 'block') !== secondary ? 'block' : 'queen'),
    canDrag,
    spare: () => refuse('This is your queen. To take her back, drag her off the board.'),
    drop(from, to): void {
      if (sameSquare(from, to) || !canDrag(from)) return;
      const lifted = withoutQueen(position(), from);
      const occupant = to && occupantOf(lifted, to);
      if (occupant) refuse(refusals[occupant]);
      else play(to ? withQueen(lifted, to) : lifted);
    },
    select: tool === 'block' ? (from, to): void => play(withBlocksToggled(position(), from, to)) : undefined,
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
