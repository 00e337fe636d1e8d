import { dashesOf, fontFamily, fontWeight, type Ink, type Surface } from './surface.ts';

const paths = new Map<string, Path2D>();

export function canvasSurface(context: CanvasRenderingContext2D): Surface {
  const scale = context.getTransform().a;
  // On whole device pixels, so that edges are crisp and neighbours leave no seam.
  const snap = (value: number): number => Math.round(value * scale) / scale;
  let current: string | undefined;
  const dip = ({ colour, opacity = 1 }: Ink): void => {
    // Setting a style parses it, which adds up over thousands of dots.
    if (colour !== current) context.fillStyle = context.strokeStyle = current = colour;
    context.globalAlpha = opacity;
  };
  const isolated = (paint: () => void): void => {
    context.save();
    paint();
    context.restore();
    current = undefined;
  };
  const follow = (points: readonly number[]): void => {
    context.beginPath();
    for (let at = 0; at < points.length; at += 2) context.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
  };
  return {
    rectangle(x, y, width, height, ink): void {
      dip(ink);
      context.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
    },
    polyline(points, pen): void {
      dip(pen);
      context.lineWidth = pen.width;
      context.lineCap = context.lineJoin = 'round';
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
      isolated(() => {
        dip(ink);
        context.transform(size / 100, 0, 0, size / 100, x, y);
        context.fill(path);
      });
    },
    text(text, x, y, size, ink, turned): void {
      dip(ink);
      context.font = `${fontWeight} ${size}px ${fontFamily}`;
      context.textAlign = 'center';
      isolated(() => {
        context.translate(x, y);
        if (turned) context.rotate(-Math.PI / 2);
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
    },
  };
}
