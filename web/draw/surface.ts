export interface Ink {
  colour: string;
  opacity?: number;
}

export interface Pen extends Ink {
  width: number;
  dashed?: boolean;
}

export interface Lettering extends Ink {
  /** The text starts at its point, and is not centred on it. */
  start?: boolean;
  mono?: boolean;
}

/** The few strokes that a board is made of, so that the screen, a PNG and an SVG share one drawing. */
export interface Surface {
  rectangle(x: number, y: number, width: number, height: number, ink: Ink): void;
  /** Through the points x, y, x, y... */
  polyline(points: readonly number[], pen: Pen): void;
  /** Fills the shape with these corners: x, y, x, y... */
  polygon(points: readonly number[], ink: Ink): void;
  /** Fills SVG path data that was drawn in a box of 100 by 100. */
  shape(path: string, x: number, y: number, size: number, ink: Ink): void;
  /** Centred on the point; reading upwards if `turned`. */
  text(text: string, x: number, y: number, size: number, ink: Lettering, turned?: boolean): void;
  /** Runs `paint` with everything outside the square cut off. */
  clipped(x: number, y: number, size: number, paint: () => void): void;
  /** Runs `paint` with its origin at the point. */
  moved(x: number, y: number, paint: () => void): void;
}

export const fontWeight = 500;

export function fontFamilyOf(mono = false): string {
  return mono ? 'Menlo, "DejaVu Sans Mono", Consolas, monospace' : 'system-ui, sans-serif';
}

export function dashesOf({ width, dashed }: Pen): number[] {
  return dashed ? [1.5 * width, 2.5 * width] : [];
}
