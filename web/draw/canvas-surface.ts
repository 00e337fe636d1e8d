import { dashesOf, fontFamilyOf, fontWeight, type Ink, type Surface } from './surface.ts';

const paths = new Map<string, Path2D>();

export function canvasSurface(context: CanvasRenderingContext2D): Surface {
  const scale = context.getTransform().a;
  // On whole device pixels, so that edges are crisp and neighbours leave no seam.
  const snap = (value: number): number => Math.round(value * scale) / scale;
  // Setting a colour or a font parses it, which adds up over thousands of dots and labels.
  let currentColour: string | undefined;
  let currentFont: string | undefined;
  const dip = ({ colour, opacity = 1 }: Ink): void => {
    if (colour !== currentColour) context.fillStyle = context.strokeStyle = currentColour = colour;
    context.globalAlpha = opacity;
  };
  const isolated = (paint: () => void): void => {
    context.save();
    paint();
    context.restore();
  };
  const follow = (points: readonly number[]): void => {
    context.beginPath();
    for (let at = 0; at < points.length; at += 2) context.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
  };
  context.lineCap = context.lineJoin = 'round';
  return {
    rectangle(x, y, width, height, ink): void {
      dip(ink);
      context.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
    },
    polyline(points, pen): void {
      dip(pen);
      context.lineWidth = pen.width;
      context.setLineDash(dashesOf(pen));
      follow(points);
      context.stroke();
    },
    polygon(points, ink): void {
      dip(ink);
      follow(points);
      context.fill();
    },
    shape(data, x, y, size, ink): void {
      const path = paths.get(data) ?? new Path2D(data);
      paths.set(data, path);
      dip(ink);
      isolated(() => {
        context.transform(size / 100, 0, 0, size / 100, x, y);
        context.fill(path);
      });
    },
    text(text, x, y, size, ink, turned): void {
      dip(ink);
      const font = `${fontWeight} ${size}px ${fontFamilyOf(ink.mono)}`;
      if (font !== currentFont) context.font = currentFont = font;
      context.textAlign = ink.start ? 'left' : 'center';
      if (!turned) {
        context.fillText(text, x, y + 0.35 * size);
        return;
      }
      isolated(() => {
        context.translate(x, y);
        context.rotate(-Math.PI / 2);
        context.fillText(text, 0, 0.35 * size);
      });
    },
    clipped(x, y, size, paint): void {
      isolated(() => {
        context.beginPath();
        context.rect(x, y, size, size);
        context.clip();
        paint();
      });
      currentColour = currentFont = undefined;
    },
    moved(x, y, paint): void {
      context.translate(snap(x), snap(y));
      paint();
      context.translate(-snap(x), -snap(y));
    },
  };
}
