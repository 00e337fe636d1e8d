import { passKey } from '../element/common/keys.ts';

function isInDialog({ target }: Event): boolean {
  return target instanceof Element && target.closest('dialog') !== null;
}

/** An element takes keys and pasted text only while focused. The page is all ours, so there it takes them from anywhere. */
export function listenEverywhere(element: HTMLElement): void {
  addEventListener('keydown', (event) => isInDialog(event) || passKey(event, element));
  addEventListener('paste', (event) => {
    if (isInDialog(event) || event.composedPath().includes(element)) return;
    // Firefox leaves out the data that is given to a ClipboardEvent's constructor.
    element.dispatchEvent(Object.assign(new Event('paste'), { clipboardData: event.clipboardData }));
  });
}
