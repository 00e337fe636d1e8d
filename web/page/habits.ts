import { Memory } from '../element/common/memory.ts';

/** The `language` and the `theme` that the reader last chose. They apply where a link names none. */
export const habits = new Memory('localStorage');
