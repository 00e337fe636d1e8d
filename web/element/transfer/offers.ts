import { consume } from '../common/inner-element.ts';

export interface Offer {
  /** For messages. */
  name: string;
  source: string | File;
  isFolder?: boolean;
}

/** Whether the first file is a folder. The browser tells only while the event that brought it lasts. */
export function startsWithFolder(data: DataTransfer | null): boolean {
  const first = Array.from(data?.items ?? []).find(({ kind }) => kind === 'file');
  return first?.webkitGetAsEntry()?.isDirectory ?? false;
}

function offerOf(text: string | undefined, data: DataTransfer | null): Offer | undefined {
  if (text) return { name: 'the pasted text', source: text };
  const file = data?.files[0];
  return file && { name: file.name, source: file, isFolder: startsWithFolder(data) };
}

/** Hands over each file or text that is pasted or dropped on the element. `take` may leave one to the browser. */
export function listenForOffers(
  element: HTMLElement,
  signal: AbortSignal,
  take: (offer: Offer, target: EventTarget | undefined) => boolean,
): void {
  const offer = (event: Event, data: DataTransfer | null): void => {
    const [target] = event.composedPath();
    // A spreadsheet copies its cells as a picture too, so text comes first.
    const text = event.type === 'drop' && data?.files.length ? '' : data?.getData('text/plain');
    const offered = offerOf(text, data);
    const forField = text && target instanceof HTMLInputElement && target.type === 'text';
    if (offered && !forField && take(offered, target)) consume(event);
  };
  const allowDrop = (event: DragEvent): void => {
    if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/plain')) event.preventDefault();
  };
  element.addEventListener('paste', (event) => offer(event, event.clipboardData), { signal });
  element.addEventListener('drop', (event) => offer(event, event.dataTransfer), { signal });
  element.addEventListener('dragover', allowDrop, { signal });
}
