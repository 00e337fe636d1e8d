import type { CountName, SavedCount } from '../../engine/saved-count/state.ts';

export interface KeptCount {
  saved: SavedCount;
  /** Whether another tab is running it. */
  elsewhere: boolean;
}

/** Looks after long counts. The full page gives its element one; an embedded element stores nothing on its host. */
export interface CountKeeper {
  /** Whether the browser has refused to promise that it will keep what is stored. */
  readonly mayBeCleared: boolean;
  /** Whether the links to counts work on this computer alone. */
  readonly hasLocalLinks: boolean;
  /** Why this count is not being saved, if it is not. */
  troubleWith(count: CountName): string | undefined;
  /** All that is stored for the same board: whole counts and shards, of solutions and of classes. */
  find(count: CountName): Promise<KeptCount[]>;
  /** Calls `listener` with what `find` would give, whenever that changes, until `signal` aborts. */
  watch(count: CountName, listener: (kept: KeptCount[]) => void, signal: AbortSignal): void;
  /** Calls `run` with the count's latest state, and saves what it hands over. Throws if another tab is running it. */
  keep(
    count: SavedCount,
    run: (latest: SavedCount, onSave: (saved: SavedCount) => Promise<void>) => Promise<SavedCount>,
  ): Promise<SavedCount>;
  /** Stores it, unless the stored state has come further. */
  save(saved: SavedCount): Promise<void>;
  linkTo(count: CountName): string;
}

/** Each element's keeper, if it has been given one. */
export const countKeepers = new WeakMap<Element, CountKeeper>();
