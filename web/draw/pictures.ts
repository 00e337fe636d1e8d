// A figure as an SVG or PNG file.
import { canvasSurface } from './canvas-surface.ts';
import type { Figure } from './figure.ts';
import type { Palette } from './scene.ts';
import { svgNamespace, svgSurface } from './svg-surface.ts';

export type PictureFormat = 'png' | 'svg';

export interface Look {
  palette: Palette;
  transparent?: boolean;
}

const pngScale = 2;
/** Safari draws no larger canvas than this. */
const maxPixels = 16_000_000;

function svgOf(figure: Figure, { palette, transparent }: Look, title: string): Blob {
  const { width, height } = figure;
  const svg = document.createElementNS(svgNamespace, 'svg');
  svg.setAttribute('width', `${width}`);
  svg.setAttribute('height', `${height}`);
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.appendChild(document.createElementNS(svgNamespace, 'title')).textContent = title;
  const surface = svgSurface(svg);
  if (!transparent) surface.rectangle(0, 0, width, height, { colour: palette.surface });
  figure.paint(surface, palette);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

/** Sizes the context's canvas for the figure, which clears it, and paints the figure there. */
export function paintCanvas(context: CanvasRenderingContext2D, figure: Figure, look: Look, scale: number): void {
  const { width, height } = figure;
  Object.assign(context.canvas, { width: Math.round(scale * width), height: Math.round(scale * height) });
  context.scale(scale, scale);
  const surface = canvasSurface(context);
  if (!look.transparent) surface.rectangle(0, 0, width, height, { colour: look.palette.surface });
  figure.paint(surface, look.palette);
}

/** The `title` says what it shows, for a reader who cannot see it. */
export async function fileOf(figure: Figure, format: PictureFormat, look: Look, title: string): Promise<Blob> {
  if (format === 'svg') return svgOf(figure, look, title);
  const canvas = document.createElement('canvas');
  const scale = Math.min(pngScale, Math.sqrt(maxPixels / figure.width / figure.height));
  paintCanvas(canvas.getContext('2d') as CanvasRenderingContext2D, figure, look, scale);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not make the picture.');
  return png;
}
