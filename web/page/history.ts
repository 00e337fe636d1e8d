import { Memory } from '../element/common/memory.ts';

// Safari throws after 100 changes of address in 30 seconds, and a playing lesson makes more than that.
const restMs = 400;
/** The state of every entry that the page has shown. An address that was typed or followed has none. */
const seen = 'seen';

/** Writes the browser's history: at once where it can, and never faster than browsers allow. */
export class HistoryWriter {
  readonly #memory = new Memory('sessionStorage');
  #pending: string | undefined;
  #resting: ReturnType<typeof setTimeout> | undefined;
  #keyIsHeld = false;

  /** If the page was left or reloaded before its last address was written, this writes it. */
  constructor() {
    const [left, unwritten] = this.#memory.read('address')?.split(' ') ?? [];
    this.#memory.write('address');
    this.#write('replaceState', (history.state === seen && left === location.href && unwritten) || location.href);
    addEventListener(
      'pagehide',
      () => this.#pending && this.#memory.write('address', `${location.href} ${this.#pending}`),
    );
    for (const type of ['keydown', 'keyup', 'pointerdown']) {
      const note = (event: Event): void => {
        this.#keyIsHeld = event instanceof KeyboardEvent && event.repeat;
      };
      addEventListener(type, note, { capture: true });
    }
  }

  /** Adds an entry. A key that is held down adds one for all its repeats. */
  push(link: string): void {
    if (this.#keyIsHeld) {
      this.replace(link);
      return;
    }
    if (this.#pending) this.#write('replaceState', this.#pending);
    if (link !== location.href) this.#write('pushState', link);
  }

  replace(link: string): void {
    this.#pending = link;
    if (this.#resting === undefined) this.#flush();
  }

  /** `wasSeen` is true after Back or Forward, and false for a new address. */
  onArrival(listener: (wasSeen: boolean) => void): void {
    addEventListener('popstate', ({ state }) => {
      this.#pending = undefined;
      if (state !== seen) this.#write('replaceState', location.href);
      listener(state === seen);
    });
  }

  #flush(): void {
    this.#resting = undefined;
    if (!this.#pending) return;
    this.#rest();
    this.#write('replaceState', this.#pending);
  }

  #rest(): void {
    this.#resting ??= setTimeout(() => this.#flush(), restMs);
  }

  #write(method: 'pushState' | 'replaceState', link: string): void {
    try {
      history[method](seen, '', link);
      this.#pending = undefined;
    } catch {
      // Fast clicks can still pass Safari's limit. The address catches up when it takes changes again.
      this.#pending = link;
      this.#rest();
    }
  }
}
