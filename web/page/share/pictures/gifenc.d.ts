/** The package has no types. These are the parts of it that are used. */
declare module 'gifenc' {
  type Colours = number[][];
  interface FrameOptions {
    palette?: Colours;
    colorDepth: number;
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }
  export function quantize(rgba: Uint8Array, maxColours: number): Colours;
  export function nearestColorIndex(colours: Colours, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
