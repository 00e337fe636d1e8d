import { type Settings, settingNames } from '../formats/view.ts';

export function find<Found extends HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

/** Gives the element these settings and no others. */
export function applySettings(element: Element, settings: Settings): void {
  for (const name of settingNames) {
    const text = settings[name];
    if (text === undefined) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
}

/** False where the browser refuses, as it does in a sandbox. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
