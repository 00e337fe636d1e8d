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

/**
 * Reveals a message, and again whenever a panel that grows above it pushes it away, until the reader does anything.
 * The scroll position cannot tell that, since the browser moves it too.
 */
export function keepInSight(message: Element): void {
  const layout = new ResizeObserver(() => (message.isConnected ? reveal(message) : stop()));
  const listening = new AbortController();
  const stop = (): void => {
    layout.disconnect();
    listening.abort();
  };
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, stop, { signal: listening.signal, capture: true, passive: true });
  layout.observe(message.closest('.frame') as Element);
  reveal(message);
}

/** Keeps a key that was acted on from the host page, which may turn slides with it. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
