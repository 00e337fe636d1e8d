import type { ReactiveController, ReactiveElement } from 'lit';

/** A control that a render takes away would drop the keyboard's focus, and a screen reader's place. This passes it on. */
export class FocusKeeper implements ReactiveController {
  readonly #owner: ReactiveElement;
  readonly #heir: () => HTMLElement | null;
  #focused: Element | null = null;

  /** `heir` gives the element that takes the focus from a control that has gone. */
  constructor(owner: ReactiveElement, heir: () => HTMLElement | null) {
    this.#owner = owner;
    this.#heir = heir;
    owner.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#owner.renderRoot.querySelector(':focus');
  }

  hostUpdated(): void {
    if (this.#focused?.isConnected === false) this.#heir()?.focus({ preventScroll: true });
  }
}
