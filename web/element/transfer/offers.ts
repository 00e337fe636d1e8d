// Texts and files that are pasted, dropped or chosen.
import { NQueensError } from '../../engine/errors.ts';
import { decodeText, requireText, requireTextSize } from '../../engine/text.ts';
import { consume } from '../common/inner-element.ts';

/** A text is passed around as a file too. Its name is for messages. */
export function fileOf(text: string, name: string): File {
  return new File([text], name);
}

export async function textOf(file: File): Promise<string> {
  const refuse = (what: string): never => {
    throw new NQueensError('invalid-input', `${file.name} ${what}`);
  };
  if (file.type.startsWith('image/')) refuse('is a picture, and only text can be read. Copy the text itself.');
  requireTextSize(file.size);
  const bytes = await file
    .arrayBuffer()
    .catch(() => refuse('is a folder, or cannot be read. Drop the files themselves.'));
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

/** Hands over what is pasted or dropped on the element, but for a text that `isForBrowser` to insert. */
export function listenForOffers(
  element: HTMLElement,
  signal: AbortSignal,
  isForBrowser: (text: string, target: EventTarget | undefined) => boolean,
  take: (files: File[]) => void,
): void {
  const offer = (event: Event, data: DataTransfer | null): void => {
    const [target] = event.composedPath();
    // A spreadsheet copies its cells as a picture too, so text comes first.
    const text = event.type === 'drop' && data?.files.length ? '' : data?.getData('text/plain');
    const isField = target instanceof HTMLInputElement && target.type === 'text';
    if (text ? isField || isForBrowser(text, target) : !data?.files.length) return;
    consume(event);
    take(text ? [fileOf(text, 'the pasted text')] : Array.from(data?.files ?? []));
  };
  const allowDrop = (event: DragEvent): void => {
    if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/plain')) event.preventDefault();
  };
  element.addEventListener('paste', (event) => offer(event, event.clipboardData), { signal });
  element.addEventListener('drop', (event) => offer(event, event.dataTransfer), { signal });
  element.addEventListener('dragover', allowDrop, { signal });
}
