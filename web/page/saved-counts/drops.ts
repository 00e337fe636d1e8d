import { holdsCount } from './files.ts';

/** Only reading a file tells a count from a board, so every dropped file is held up, and boards are sent on. */
export function acceptDrops(element: HTMLElement, open: (files: File[]) => Promise<void>): void {
  const sentOn = new WeakSet<Event>();
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  const onDrop = async (event: DragEvent): Promise<void> => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || sentOn.has(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (await holdsCount(files)) return open(files);
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    const copy = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true });
    sentOn.add(copy);
    element.dispatchEvent(copy);
  };
  addEventListener('drop', onDrop, { capture: true });
}
