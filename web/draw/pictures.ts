// A scene as an SVG or PNG file.
import { paintBoard } from './board.ts';
import { canvasSurface } from './canvas-surface.ts';
import type { Palette, Scene } from './scene.ts';
import { dashesOf, fontFamily, fontWeight, type Ink, type Surface } from './surface.ts';

const namespace = 'http://www.w3.org/2000/svg';
const pngScale = 2;

function sizeOf({ n }: Scene): number {
  return Math.min(Math.max(640, 16 * n), 1600);
}

function paintPicture(surface: Surface, scene: Scene, palette: Palette): void {
  const size = sizeOf(scene);
  surface.rectangle(0, 0, size, size, { colour: palette.surface });
  paintBoard(surface, { ...scene, progress: undefined }, palette, size);
}

/** Built as a document, so that no text can turn into markup. */
function svgSurface(root: Element): Surface {
  let parent = root;
  const add = (tag: string, attributes: Record<string, string | number | undefined>, to = parent): Element => {
    const element = to.appendChild(document.createElementNS(namespace, tag));
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined)
        element.setAttribute(name, String(typeof value === 'number' ? +value.toFixed(2) : value));
    }
    return element;
  };
  const filled = ({ colour, opacity }: Ink): Record<string, string | number | undefined> => ({ fill: colour, opacity });
  const listed = (points: readonly number[]): string => points.map((value) => +value.toFixed(2)).join(' ');
  return {
    rectangle: (x, y, width, height, ink) =>
      add('rect', { x, y, width, height, ...filled(ink), 'shape-rendering': 'crispEdges' }),
    polyline: (points, pen) =>
      add('polyline', {
        points: listed(points),
        fill: 'none',
        stroke: pen.colour,
        opacity: pen.opacity,
        'stroke-width': pen.width,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
        'stroke-dasharray': dashesOf(pen).join(' ') || undefined,
      }),
    polygon: (points, ink) => add('polygon', { points: listed(points), ...filled(ink) }),
    shape: (d, x, y, size, ink) =>
      add('path', { d, transform: `translate(${x} ${y}) scale(${size / 100})`, ...filled(ink) }),
    text(text, x, y, size, ink, turned): void {
      const transform = turned ? `rotate(-90 ${x} ${y})` : undefined;
      const font = { 'font-size': size, 'font-family': fontFamily, 'font-weight': fontWeight };
      add('text', { x, y: y + 0.35 * size, transform, 'text-anchor': 'middle', ...font, ...filled(ink) }).textContent =
        text;
    },
    clipped(x, y, size, paint): void {
      add('rect', { x, y, width: size, height: size }, add('clipPath', { id: 'board' }));
      parent = add('g', { 'clip-path': 'url(#board)' });
      paint();
      parent = root;
    },
  };
}

export function svgOf(scene: Scene, palette: Palette, title: string): Blob {
  const size = String(sizeOf(scene));
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('width', size);
  svg.setAttribute('height', size);
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  svg.appendChild(document.createElementNS(namespace, 'title')).textContent = title;
  paintPicture(svgSurface(svg), scene, palette);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

export function pngOf(scene: Scene, palette: Palette): Promise<Blob> {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = pngScale * sizeOf(scene);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(pngScale, pngScale);
  paintPicture(canvasSurface(context), scene, palette);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The browser could not make the picture.'))));
  });
}
