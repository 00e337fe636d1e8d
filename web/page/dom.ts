import type { NQueensElement } from '../element/public.ts';

/** With what the element tells its own page, and no host. */
export type PageElement = NQueensElement & {
  readonly showsMoreThanSettings: boolean;
  proposeExercise(): void;
};

export function find<Found extends HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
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
