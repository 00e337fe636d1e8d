export interface Ink {
  colour: string;
  opacity?: number;
}

export interface Pen extends Ink {
  width: number;
  dashed?: boolean;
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
  text(text: string, x: number, y: number, size: number, ink: Ink, turned?: boolean): void;
  /** Runs `paint` with everything outside the square cut off. */
  clipped(x: number, y: number, size: number, paint: () => void): void;
}

export const fontFamily = 'system-ui, sans-serif';
export const fontWeight = 500;

export function dashesOf({ width, dashed }: Pen): number[] {
  return dashed ? [1.5 * width, 2.5 * width] : [];
}
