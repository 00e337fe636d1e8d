/** Texts that the browser keeps by name. A sandbox, a privacy setting or a full store may refuse, and then they are forgotten. */
export class Memory {
  readonly #store: 'localStorage' | 'sessionStorage' | undefined;

  /** Without a store, it keeps nothing. */
  constructor(store?: 'localStorage' | 'sessionStorage') {
    this.#store = store;
  }

  read(name: string): string | undefined {
    try {
      return (this.#store && globalThis[this.#store].getItem(`n-queens.${name}`)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Without a text, it forgets the name. */
  write(name: string, text?: string): void {
    try {
      const store = this.#store && globalThis[this.#store];
      // If the new text is refused, the old one must not come back in its place.
      store?.removeItem(`n-queens.${name}`);
      if (text !== undefined) store?.setItem(`n-queens.${name}`, text);
    } catch {}
  }
}
