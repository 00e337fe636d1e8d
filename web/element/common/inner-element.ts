import { LitElement } from 'lit';

/** A piece of `<n-queens>`. It has no shadow root of its own, so one style sheet and one set of parts cover all. */
export class InnerElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Scrolls by as little as brings it into sight. Only for answers to the reader: a guest must not move its host's page. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}

/** Keeps a key that was acted on from the host page, which may turn slides with it. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
