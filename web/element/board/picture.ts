import { paintBoard } from '../../draw/board.ts';
import type { Figure } from '../../draw/figure.ts';
import { fileOf, type PictureFormat } from '../../draw/pictures.ts';
import type { Scene } from '../../draw/scene.ts';
import { paletteOf } from '../common/palette.ts';
import { describeBoard } from './describe.ts';

export function boardFigure(scene: Scene, size = Math.min(Math.max(640, 16 * scene.n), 1600)): Figure {
  return {
    width: size,
    height: size,
    paint: (surface, palette) => paintBoard(surface, { ...scene, progress: undefined }, palette, size),
  };
}

/** The board alone, in the theme of the `<n-queens>` that `element` is in. */
export function boardFile(scene: Scene, format: PictureFormat, element: Element): Promise<Blob> {
  return fileOf(boardFigure(scene), format, { palette: paletteOf(element) }, describeBoard(scene));
}
