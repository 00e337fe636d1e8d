export { boardOf, parseBoards, readBoards, requireImportSize } from './read.ts';
export { AmbiguityError, type ParseOptions, type ReadBoard } from './reading.ts';
export { type BoardFormat, joinColumns, writeBoard, writeColumns } from './write.ts';
