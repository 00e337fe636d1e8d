// The public API: dist/n-queens.mjs, and the global NQueens of dist/n-queens.js.
export * from './engine/index.ts';
export { AmbiguityError, type ParseOptions, parseBoards } from './formats/boards/index.ts';
export { mergeCountFiles, readCountFile, writeCountFile } from './formats/count-file.ts';
