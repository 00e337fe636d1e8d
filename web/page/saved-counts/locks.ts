// A Web Lock on its key keeps two tabs from working on one count. Pages on plain HTTP have no locks, and rely on
// `saveCount` to keep the state that has come further.

const prefix = 'n-queens;';

/** The keys that this tab holds. */
const held = new Set<string>();

/** Runs `work` while no other tab may touch the count. */
export async function withLock<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  let answer: 'granted' | 'taken' | undefined;
  try {
    return await navigator.locks.request(prefix + key, { ifAvailable: true }, (lock) => {
      answer = lock ? 'granted' : 'taken';
      if (!lock) {
        const message = 'This count is running, here or in another tab. Stop it there first.';
        throw new NQueens.NQueensError('invalid-input', message);
      }
      held.add(key);
      return work();
    });
  } catch (error) {
    if (answer) throw error;
    return work();
  } finally {
    if (answer === 'granted') held.delete(key);
  }
}

/** The keys of the counts that are running, by where. */
export async function lockedKeys(): Promise<Map<string, 'here' | 'elsewhere'>> {
  // A lock of this tab's may go while the browser answers.
  const heldBefore = new Set(held);
  const locks = await navigator.locks?.query().catch(() => undefined);
  const keys = (locks?.held ?? []).flatMap(({ name }) => (name?.startsWith(prefix) ? name.slice(prefix.length) : []));
  return new Map(keys.map((key) => [key, held.has(key) || heldBefore.has(key) ? 'here' : 'elsewhere']));
}
