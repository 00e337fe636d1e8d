// What the frame and its parent say to each other. Every message is an object with a `subject`.
import type { NQueensElement, NQueensEventMap } from '../element/public.ts';
import { settingNames } from '../formats/view.ts';

const events: (keyof NQueensEventMap)[] = ['nq-ready', 'nq-change', 'nq-step', 'nq-result', 'nq-error'];

/** The one message that Canvas LMS acts on. It answers any other with an error. */
const resizeInCanvas = 'lti.frameResize';
/** Canvas is known by its maker's own domain, or else by its first such answer. A frame with no origin gets no answer. */
let parentIsCanvas = /^https?:\/\/[^/]+\.instructure\.com\//.test(document.referrer);

/** Any page may embed the frame, and a sandbox hides the parent's origin, so the target is any origin. */
function tellParent(subject: string, content: object): void {
  if (parent === window || (parentIsCanvas && subject !== resizeInCanvas)) return;
  parent.postMessage({ subject, ...content }, '*');
}

export function reportHeight(height: number): void {
  tellParent('nq-height', { height });
  tellParent(resizeInCanvas, { height });
}

/** Each value goes through its property, and so takes the same forms and gets the same checks. */
function set(element: Element, settings: Record<string, unknown>): void {
  for (const name of settingNames) if (Object.hasOwn(settings, name)) Reflect.set(element, name, settings[name]);
}

export function talkToParent(element: NQueensElement): void {
  for (const subject of events) element.addEventListener(subject, ({ detail }) => tellParent(subject, { detail }));
  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    if (data?.subject === 'nq-set') set(element, Object(data.settings));
    else if (data?.subject === 'nq-play') element.play();
    else if (data?.subject === 'nq-pause') element.pause();
    else if (data?.error?.code === 'unsupported_subject') parentIsCanvas = true;
  });
}
