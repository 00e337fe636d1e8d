/** Past any of these, a job is refused at once. docs/api.md gives the reasons. */
export const limits = {
  size: 10_000_000,
  completionSize: 100_000,
  listedSquares: 1_000_000,
  emptyCountSize: 26,
  listingSize: 64,
  numberedFreeRows: 20,
  numberedUniqueSize: 16,
  reviewSize: 18,
  reviewCountSeconds: 10,
  traceSize: 32,
  traceSteps: 1_000_000_000,
  importBytes: 100_000_000,
  /** The moves of a replay. The whole search of N = 13 has fewer. */
  replayMoves: 5_000_000,
} as const;
