import type { Mode } from '../formats/view.ts';
import type { ModeElement } from './common/mode-element.ts';
import { LearnMode } from './learn/learn-mode.ts';
import { PuzzleMode } from './puzzle/puzzle-mode.ts';
import { SolveMode } from './solve/solve-mode.ts';

export const modeElements: Record<Mode, new () => ModeElement> = {
  solve: SolveMode,
  puzzle: PuzzleMode,
  learn: LearnMode,
};
