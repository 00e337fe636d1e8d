// A Web Lock on its key keeps two tabs from working on one count. Pages on plain HTTP have no locks, and rely on
// `saveCount` to keep the state that has come further.

const prefix = 'n-queens;';

/** The keys that this tab holds. */
const held = new Set<string>();

/** Runs `work` while no other tab may run the count. Gives undefined, without running it, if another tab does. */
export async function withLock<Result>(key: string, work: () => Promise<Result>): Promise<Result | undefined> {
  const hold = (): Promise<Result> => {
    held.add(key);
    return work();
  };
  try {
    return await navigator.locks.request(prefix + key, { ifAvailable: true }, (lock) => (lock ? hold() : undefined));
  } catch (error) {
    // Unless the work has begun, the browser has no locks or refuses them.
    if (held.has(key)) throw error;
    return await hold();
  } finally {
    held.delete(key);
  }
}

/** The keys of the counts that are running, by where. */
export async function lockedKeys(): Promise<Map<string, 'here' | 'elsewhere'>> {
  // A lock of this tab's may go while the browser answers.
  const heldBefore = [...held];
  const locks = await navigator.locks?.query().catch(() => undefined);
  const keys = (locks?.held ?? []).flatMap(({ name }) => (name?.startsWith(prefix) ? name.slice(prefix.length) : []));
  return new Map(
    [...keys, ...held].map((key) => [key, held.has(key) || heldBefore.includes(key) ? 'here' : 'elsewhere']),
  );
}
