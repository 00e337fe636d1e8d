import { consume } from './inner-element.ts';

/** Whether the control that has the focus does something of its own with the key. */
function isUsedBy(control: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  // Until something is typed in a field, it has nothing to undo or redo.
  const isUntouched = control instanceof HTMLInputElement && control.value === control.defaultValue;
  if (isUntouched && (ctrlKey || metaKey) && /^[zy]$/i.test(key)) return false;
  if (control.matches('input, select, textarea')) return true;
  const isChosen = control.matches('.segments > [aria-pressed="true"]');
  return (key === ' ' || key === 'Enter') && control.matches('a, button, summary') && !isChosen;
}

/** Gives `taker` a copy of a key that was pressed outside it, unless the key has a use where it was pressed. */
export function passKey(event: KeyboardEvent, taker: Element | undefined): void {
  const path = event.composedPath();
  if (!taker || path.includes(taker) || isUsedBy(path[0] as Element, event)) return;
  const { key, code, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
  const copy = new KeyboardEvent('keydown', {
    key,
    code,
    repeat,
    altKey,
    ctrlKey,
    metaKey,
    shiftKey,
    cancelable: true,
  });
  if (!taker.dispatchEvent(copy)) consume(event);
}
