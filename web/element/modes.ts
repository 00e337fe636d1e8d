import type { Screen } from '../formats/panels.ts';
import type { ModeElement } from './common/mode-element.ts';
import { LearnMode } from './learn/learn-mode.ts';
import { PuzzleMode } from './puzzle/puzzle-mode.ts';
import { ReviewMode } from './review/review-mode.ts';
import { SolveMode } from './solve/solve-mode.ts';

export const screenElements: Record<Screen, new () => ModeElement> = {
  solve: SolveMode,
  puzzle: PuzzleMode,
  learn: LearnMode,
  practice: LearnMode,
  review: ReviewMode,
};
