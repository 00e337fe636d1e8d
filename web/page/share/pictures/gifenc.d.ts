/** The package has no types. These are the parts of it that are used. */
declare module 'gifenc' {
  type Colours = number[][];
  export function quantize(rgba: Uint8Array, maxColours: number): Colours;
  export function nearestColorIndex(colours: Colours, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
