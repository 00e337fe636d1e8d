import { consume } from '../common/inner-element.ts';

/** Hands over each file or text that is pasted or dropped on the element. `take` may leave one to the browser. */
export function listenForOffers(
  element: HTMLElement,
  signal: AbortSignal,
  take: (source: string | File, target: EventTarget | undefined) => boolean,
): void {
  const offer = (event: Event, data: DataTransfer | null): void => {
    const [target] = event.composedPath();
    // A spreadsheet copies its cells as a picture too, so text comes first.
    const text = event.type === 'drop' && data?.files.length ? '' : data?.getData('text/plain');
    const source = text || data?.files[0];
    const forField = text && target instanceof HTMLInputElement && target.type === 'text';
    if (source && !forField && take(source, target)) consume(event);
  };
  const allowDrop = (event: DragEvent): void => {
    if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/plain')) event.preventDefault();
  };
  element.addEventListener('paste', (event) => offer(event, event.clipboardData), { signal });
  element.addEventListener('drop', (event) => offer(event, event.dataTransfer), { signal });
  element.addEventListener('dragover', allowDrop, { signal });
}
