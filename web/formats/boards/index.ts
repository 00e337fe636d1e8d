export { boardOf } from '../../engine/problem.ts';
export { parseBoards } from './in-worker.ts';
export { requireImportSize } from './input.ts';
export { readBoards } from './read.ts';
export { AmbiguityError, type ParseOptions, type ReadBoard, type ReadOptions } from './reading.ts';
export { type BoardFormat, joinColumns, writeBoard, writeColumns } from './write.ts';
