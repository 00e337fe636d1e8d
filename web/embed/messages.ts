// What the frame and its parent say to each other. Every message is an object with a `subject`.
import type { NQueensElement, NQueensEventMap } from '../element/public.ts';
import { settingNames } from '../formats/view.ts';

const events: (keyof NQueensEventMap)[] = ['nq-ready', 'nq-change', 'nq-step', 'nq-result', 'nq-error'];

/** Any page may embed the frame, and a sandbox hides the parent's origin, so the target is any origin. */
function tellParent(message: object): void {
  if (parent !== window) parent.postMessage(message, '*');
}

export function reportHeight(height: number): void {
  tellParent({ subject: 'nq-height', height });
  // Canvas LMS's name for the same.
  tellParent({ subject: 'lti.frameResize', height });
}

/** Each value becomes an attribute's text, so the element checks it exactly as it checks a link. */
function set(element: Element, settings: Record<string, unknown>): void {
  for (const name of settingNames.filter((name) => Object.hasOwn(settings, name))) {
    const value = settings[name];
    if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

export function talkToParent(element: NQueensElement): void {
  for (const subject of events) element.addEventListener(subject, ({ detail }) => tellParent({ subject, detail }));
  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    if (data?.subject === 'nq-set') set(element, Object(data.settings));
    else if (data?.subject === 'nq-play') element.play();
    else if (data?.subject === 'nq-pause') element.pause();
  });
}
