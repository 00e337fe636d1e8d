import { InnerElement } from './inner-element.ts';

/** A piece that is told of its size when it is first laid out, and whenever that changes. */
export abstract class SizedElement extends InnerElement {
  readonly #sizes = new ResizeObserver(([entry]) => this.resized(entry?.contentRect.width ?? 0));

  protected abstract resized(width: number): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }
}
