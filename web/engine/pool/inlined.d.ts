/** Filled in by the bundler, so that the script needs no other file. */
declare module '#inlined' {
  /** web/worker.ts, bundled as a classic script. */
  export const workerSource: string;
  /** Gzipped, in base64. */
  export const packedWasm: string;
}
