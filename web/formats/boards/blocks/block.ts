// What the reader of a form is given.
import type { Figure, ReadOptions } from '../reading.ts';
import type { Data, Item } from './items.ts';

export type Form = 'grid' | 'lists' | 'squares' | 'sentence' | 'position' | 'link' | 'empty';

/** What is known about the next board. */
export interface Context {
  readonly options: ReadOptions;
  /** Whether the text ends as a judge's input does, with a 0. */
  readonly isJudges: boolean;
  /** What the text has stated since the last board. */
  readonly size: Figure | undefined;
  /** The lone numbers since the last board. */
  readonly numbers: readonly Figure[];
}

/** A run of items that are all in one form. */
export interface Block<Kind extends Data = Data> {
  form: Form;
  items: Item<Kind>[];
  /** The rows of a grid, the entries of lists, or the squares. */
  count: number;
}

export function statedSize({ size, options }: Context): number | undefined {
  return size?.value ?? options.n;
}

export function likelySize(context: Context): number | undefined {
  return statedSize(context) ?? context.numbers.at(-1)?.value;
}
