/** Filled in by the bundler, so that the script needs no other file. */
declare module '#inlined' {
  /** worker-main.ts as a classic script that defines `worker`. */
  export const workerSource: string;
  /** Gzipped, in base64. */
  export const packedWasm: string;
}
