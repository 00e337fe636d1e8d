import type { SavedCount } from '../../engine/saved-count/state.ts';

/** Looks after long counts. The full page gives its element one; an embedded element stores nothing on its host. */
export interface CountKeeper {
  /** Why counts are not being saved, if they are not. */
  readonly trouble: string | undefined;
  /** The stored state of the same count. */
  find(count: SavedCount): Promise<SavedCount | undefined>;
  /** Calls `run` with the count's latest state, and saves what it hands over. Throws if another tab is running it. */
  keep(
    count: SavedCount,
    run: (latest: SavedCount, onSave: (saved: SavedCount) => Promise<void>) => Promise<SavedCount>,
  ): Promise<SavedCount>;
  /** Calls `listener` when this count is loaded or deleted, until `signal` aborts. */
  watch(count: SavedCount, listener: () => void, signal: AbortSignal): void;
}

/** The property of `<n-queens>` that holds it. */
export const countKeeper = Symbol.for('n-queens.countKeeper');
