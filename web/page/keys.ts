import type { NQueensElement } from '../element/public.ts';

/** An element takes keys only while focused. The page is all ours, so there the arrows step a lesson from anywhere. */
export function stepFromAnywhere(element: NQueensElement): void {
  addEventListener('keydown', (event) => {
    const isArrow = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
    const isTaken = (event.composedPath()[0] as Element).closest('dialog, nq-learn');
    if (!isArrow || isTaken) return;
    const board = element.shadowRoot?.querySelector('nq-learn nq-board');
    // The copy is made from the event, and so has its key and its modifiers.
    if (board?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
  });
}
