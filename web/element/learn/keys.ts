// The keys that drive a lesson.
import { isHidden } from '../../formats/panels.ts';
import { consume } from '../common/inner-element.ts';
import type { ModeElement } from '../common/mode-element.ts';
import type { Player } from './player.ts';

const actions: Record<string, (player: Player) => void> = {
  arrowleft: (player) => player.stepBy(-1),
  arrowright: (player) => player.stepBy(1),
  pageup: (player) => player.stepBy(-1),
  pagedown: (player) => player.stepBy(1),
  home: (player) => player.seek(player.firstStep),
  end: (player) => player.jump('step'),
  ' ': (player) => player.toggle(),
  q: (player) => player.jump('queen'),
  b: (player) => player.jump('backtrack'),
  s: (player) => player.jump('solution'),
  o: (player) => player.jump('subtree-end'),
};

const scrollingKeys = [' ', 'home', 'end', 'pageup', 'pagedown'];

export const keysHelp =
  '← and → step, as do Page Up and Page Down, and Space plays. Q goes to the next queen, B to the next backtrack, S to the next solution, O out of this subtree, Home to the start and End to the end.';

/** Whether the control has its own use for the key. A list can spare most, as ↑, ↓ and Enter still work it. */
function needs(control: Element, key: string, wasClicked: boolean): boolean {
  if (control.matches('textarea,[type=text]')) return true;
  if (key === ' ') return !wasClicked && control.matches('button,summary,[type=checkbox]');
  if (key === 'home' || key === 'end') return control.matches('select,[type=range]');
  return key.startsWith('arrow') && control.matches('[type=range]');
}

/** Listens on `lesson` for as long as that exists. */
export function listenForKeys(lesson: ModeElement, player: Player): void {
  // Space presses a button that was reached with Tab. One that merely kept the focus after a click leaves it to us.
  let clicked: Element | null = null;
  lesson.addEventListener('pointerup', ({ target }) => {
    clicked = (target as Element).closest('button,summary');
  });
  lesson.addEventListener('focusout', ({ target }) => {
    if (target === clicked) clicked = null;
  });
  lesson.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const control = event.target as Element;
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (!actions[key] || !player.lesson || isModified || needs(control, key, control === clicked)) return;
    // A figure with no controls leaves scrolling to its article. The site's own page sends its keys to `lesson` itself.
    if (scrollingKeys.includes(key) && isHidden(lesson.view, 'controls') && control !== lesson) return;
    // At either end, a presenter's clicker goes on to turn the slide.
    if ((key === 'pageup' && player.atStart) || (key === 'pagedown' && player.atEnd)) return;
    consume(event);
    // Older Firefox lets a list act on a key even when that is prevented, but only while the list has the focus.
    if (control.matches('select'))
      lesson.querySelector<HTMLElement>('.transport button')?.focus({ preventScroll: true });
    actions[key](player);
  });
}
