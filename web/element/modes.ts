import type { Mode, View } from '../formats/view.ts';
import type { ModeElement } from './common/mode-element.ts';
import { LearnMode } from './learn/learn-mode.ts';
import { PuzzleMode } from './puzzle/puzzle-mode.ts';
import { isReviewing } from './review/entry.ts';
import { ReviewMode } from './review/review-mode.ts';
import { SolveMode } from './solve/solve-mode.ts';

const modeElements: Record<Mode, new () => ModeElement> = {
  solve: SolveMode,
  puzzle: PuzzleMode,
  learn: LearnMode,
};

export function elementFor(view: View): new () => ModeElement {
  return isReviewing(view) ? ReviewMode : modeElements[view.mode];
}
