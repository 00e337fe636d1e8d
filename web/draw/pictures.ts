// Figures as an SVG or PNG file.
import { canvasSurface } from './canvas-surface.ts';
import type { Figure } from './figure.ts';
import type { Palette } from './scene.ts';
import { svgNamespace, svgSurface } from './svg-surface.ts';

const pngScale = 2;
const gap = 16;

/** Figures, each with the place of its top left corner. */
export interface Sheet {
  width: number;
  height: number;
  figures: { figure: Figure; x: number; y: number }[];
}

/** Sets the columns side by side, each a stack of figures. A lone figure gets no margin. */
export function sheetOf(columns: readonly (readonly Figure[])[]): Sheet {
  const margin = columns.flat().length > 1 ? gap : 0;
  const heightOf = (column: readonly Figure[]): number =>
    column.reduce((sum, { height }) => sum + Math.ceil(height) + gap, -gap);
  const tallest = Math.max(...columns.map(heightOf));
  const figures: Sheet['figures'] = [];
  let x = margin;
  for (const column of columns.filter(({ length }) => length > 0)) {
    let y = margin + Math.floor((tallest - heightOf(column)) / 2);
    for (const figure of column) {
      figures.push({ figure, x, y });
      y += Math.ceil(figure.height) + gap;
    }
    x += Math.ceil(Math.max(...column.map(({ width }) => width))) + gap;
  }
  return { width: x - gap + margin, height: tallest + 2 * margin, figures };
}

export function svgOf({ width, height, figures }: Sheet, palette: Palette, title: string): Blob {
  const svg = document.createElementNS(svgNamespace, 'svg');
  svg.setAttribute('width', `${width}`);
  svg.setAttribute('height', `${height}`);
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.appendChild(document.createElementNS(svgNamespace, 'title')).textContent = title;
  svgSurface(svg).rectangle(0, 0, width, height, { colour: palette.surface });
  for (const { figure, x, y } of figures) {
    const group = svg.appendChild(document.createElementNS(svgNamespace, 'g'));
    group.setAttribute('transform', `translate(${x} ${y})`);
    figure.paint(svgSurface(group), palette);
  }
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

export function pngOf({ width, height, figures }: Sheet, palette: Palette): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: pngScale * width,
    height: pngScale * height,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(pngScale, pngScale);
  canvasSurface(context).rectangle(0, 0, width, height, { colour: palette.surface });
  for (const { figure, x, y } of figures) {
    context.setTransform(pngScale, 0, 0, pngScale, pngScale * x, pngScale * y);
    figure.paint(canvasSurface(context), palette);
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The browser could not make the picture.'))));
  });
}
