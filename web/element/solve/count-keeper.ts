import type { CountName, SavedCount } from '../../engine/saved-count/state.ts';

/** What the keeper's record of a board says about one count of it: the whole, or a shard. */
export interface KeptCount {
  /** A whole count includes the work of its shards. */
  saved: SavedCount;
  /** Whether another tab is running it. */
  elsewhere: boolean;
  shards: SavedCount[];
  /** Sentences that name the shards that it still needs. */
  missing: string[];
  /** Sentences about saved work that cannot be added up. */
  faults: string[];
}

/**
 * Keeps one record for each board, and fires `change` when any may have changed. The full page gives its element a
 * keeper; an embedded element stores nothing on its host.
 */
export interface CountKeeper extends EventTarget {
  /** Settles when `find` is up to date. */
  readonly ready: Promise<void>;
  find(count: CountName): KeptCount | undefined;
  /** How the count's work could be lost, if it could. */
  riskTo(count: CountName): string | undefined;
  /** Calls `run`, and saves what it hands over. Gives undefined, without calling it, if another tab runs the count. */
  keep(
    count: CountName,
    run: (onSave: (saved: SavedCount) => Promise<void>) => Promise<SavedCount>,
  ): Promise<SavedCount | undefined>;
  /** Stores it, unless the stored state has come further. */
  save(saved: SavedCount): Promise<void>;
  /** The buttons that share a count among computers. It would take these `seconds` here. */
  renderSplit(count: CountName, seconds: number): unknown;
}

/** Each element's keeper, if it has been given one. */
export const countKeepers = new WeakMap<Element, CountKeeper>();
