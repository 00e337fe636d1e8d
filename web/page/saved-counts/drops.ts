import { startsWithFolder } from '../../element/transfer/offers.ts';
import { holdsCount } from './files.ts';

/** Only reading a file tells a count from a board, so every dropped file is held up, and boards are sent on. */
export function acceptDrops(element: HTMLElement, open: (files: File[]) => Promise<void>): void {
  const sentOn = new WeakSet<Event>();
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  const sendOn = (dataTransfer: DataTransfer | null): void => {
    const copy = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true });
    sentOn.add(copy);
    element.dispatchEvent(copy);
  };
  const onDrop = async (event: DragEvent): Promise<void> => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || sentOn.has(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (files.length === 1 && startsWithFolder(event.dataTransfer)) return sendOn(event.dataTransfer);
    if (await holdsCount(files)) return open(files);
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    sendOn(dataTransfer);
  };
  addEventListener('drop', onDrop, { capture: true });
}
