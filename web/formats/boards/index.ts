export { parseBoards } from './in-worker.ts';
export { boardOf, readBoards, requireImportSize } from './read.ts';
export { AmbiguityError, type ParseOptions, type ReadBoard } from './reading.ts';
export { type BoardFormat, joinColumns, writeBoard, writeColumns } from './write.ts';
