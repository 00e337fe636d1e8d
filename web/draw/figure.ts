import type { Palette } from './scene.ts';
import type { Surface } from './surface.ts';

/** One part of a saved picture, such as the board or the tree. It paints itself with its top left corner at 0, 0. */
export interface Figure {
  width: number;
  height: number;
  paint(surface: Surface, palette: Palette): void;
}
