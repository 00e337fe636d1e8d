/** A text that the browser keeps for the page. A sandbox or a privacy setting may refuse, and then it is forgotten. */
export class Memory {
  readonly #store: 'localStorage' | 'sessionStorage';
  readonly #key: string;

  constructor(store: 'localStorage' | 'sessionStorage', name: string) {
    this.#store = store;
    this.#key = `n-queens.${name}`;
  }

  read(): string | undefined {
    try {
      return globalThis[this.#store].getItem(this.#key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(text: string): void {
    try {
      globalThis[this.#store].setItem(this.#key, text);
    } catch {}
  }
}
