import { dashesOf, fontFamilyOf, fontWeight, type Ink, type Surface } from './surface.ts';

export const svgNamespace = 'http://www.w3.org/2000/svg';

// Each clip needs an id of its own, even among several pictures that are pasted into one page.
let lastClip = 0;

/** Built as a document, so that no text can turn into markup. */
export function svgSurface(root: Element): Surface {
  let parent = root;
  const add = (tag: string, attributes: Record<string, string | number | undefined>, to = parent): Element => {
    const element = to.appendChild(document.createElementNS(svgNamespace, tag));
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined)
        element.setAttribute(name, String(typeof value === 'number' ? +value.toFixed(2) : value));
    }
    return element;
  };
  const inGroup = (attributes: Record<string, string>, paint: () => void): void => {
    const outer = parent;
    parent = add('g', attributes);
    paint();
    parent = outer;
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
      const font = { 'font-size': size, 'font-family': fontFamilyOf(ink.mono), 'font-weight': fontWeight };
      const place = { x, y: y + 0.35 * size, transform, 'text-anchor': ink.start ? 'start' : 'middle' };
      add('text', { ...place, ...font, ...filled(ink) }).textContent = text;
    },
    clipped(x, y, size, paint): void {
      const id = `clip-${++lastClip}`;
      add('rect', { x, y, width: size, height: size }, add('clipPath', { id }));
      inGroup({ 'clip-path': `url(#${id})` }, paint);
    },
    moved: (x, y, paint) => inGroup({ transform: `translate(${x} ${y})` }, paint),
  };
}
