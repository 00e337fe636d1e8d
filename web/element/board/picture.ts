import { pngOf, svgOf } from '../../draw/pictures.ts';
import type { Scene } from '../../draw/scene.ts';
import { paletteOf } from '../common/palette.ts';
import { describeBoard } from './describe.ts';

/** The scene as a file, in the theme of the `<n-queens>` that `element` is in. */
export async function pictureOf(scene: Scene, format: 'svg' | 'png', element: Element): Promise<Blob> {
  const palette = paletteOf(element);
  return format === 'svg' ? svgOf(scene, palette, describeBoard(scene)) : await pngOf(scene, palette);
}
