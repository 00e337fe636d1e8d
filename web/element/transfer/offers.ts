// Texts and files that are pasted, dropped or chosen.
import { NQueensError } from '../../engine/errors.ts';
import { decodeText, requireText, requireTextSize } from '../../engine/text.ts';
import { consume } from '../common/inner-element.ts';

export interface Offer {
  /** For messages. */
  name: string;
  source: string | File;
  isFolder?: boolean;
}

export async function textOf({ name, source, isFolder }: Offer): Promise<string> {
  if (typeof source === 'string') return source;
  const refuse = (what: string): never => {
    throw new NQueensError('invalid-input', `${name} ${what}`);
  };
  if (isFolder) refuse('is a folder. Drop the files in it.');
  if (source.type.startsWith('image/')) refuse('is a picture, and only text can be read. Copy the text itself.');
  requireTextSize(source.size);
  const bytes = await source
    .arrayBuffer()
    .catch(() => refuse('cannot be read. If it is a folder, drop the files in it.'));
  const text = decodeText(bytes);
  // What is no text must not be shown in the field.
  requireText(text);
  return text;
}

/** Whether the first file is a folder. The browser tells only while the event that brought it lasts. */
export function startsWithFolder(data: DataTransfer | null): boolean {
  const first = Array.from(data?.items ?? []).find(({ kind }) => kind === 'file');
  return first?.webkitGetAsEntry()?.isDirectory ?? false;
}

export function offersOf(files: ArrayLike<File>, isFirstFolder = false): Offer[] {
  return Array.from(files, (file, index) => ({ name: file.name, source: file, isFolder: isFirstFolder && !index }));
}

/** Hands over the text or files that are pasted or dropped on the element. `take` may leave them to the browser. */
export function listenForOffers(
  element: HTMLElement,
  signal: AbortSignal,
  take: (offers: Offer[], target: EventTarget | undefined) => boolean,
): void {
  const offer = (event: Event, data: DataTransfer | null): void => {
    const [target] = event.composedPath();
    // A spreadsheet copies its cells as a picture too, so text comes first.
    const text = event.type === 'drop' && data?.files.length ? '' : data?.getData('text/plain');
    const offers = text
      ? [{ name: 'the pasted text', source: text }]
      : offersOf(data?.files ?? [], startsWithFolder(data));
    const forField = text && target instanceof HTMLInputElement && target.type === 'text';
    if (offers.length > 0 && !forField && take(offers, target)) consume(event);
  };
  const allowDrop = (event: DragEvent): void => {
    if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/plain')) event.preventDefault();
  };
  element.addEventListener('paste', (event) => offer(event, event.clipboardData), { signal });
  element.addEventListener('drop', (event) => offer(event, event.dataTransfer), { signal });
  element.addEventListener('dragover', allowDrop, { signal });
}
