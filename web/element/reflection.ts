// Gives the element a property for each attribute. The attribute is the only store, so the two cannot disagree.
import type { Square } from '../engine/problem.ts';
import { writeSquares } from '../formats/squares.ts';
import { defaultOf, type SettingName, type Settings, settingNames, settingTable, type View } from '../formats/view.ts';

function exactly(digits: string): number | bigint {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
}

function read(element: HTMLElement, name: SettingName): unknown {
  const text = element.getAttribute(name);
  if (name === 'board') return text ?? undefined;
  const { property } = settingTable[name];
  if (property === 'switch') return text !== null && !/^(0|false)$/i.test(text.trim());
  if (text !== null) return property === 'number' && /^\d+$/.test(text) ? exactly(text) : text;
  const fallback = defaultOf(name, element as HTMLElement & View);
  return Array.isArray(fallback) ? undefined : fallback;
}

function write(element: HTMLElement, name: SettingName, value: unknown): void {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : textOf(value));
}

/** Lists may also be given as the API takes them: `[row, column]` pairs from 0. */
function textOf(value: unknown): string {
  if (value === Number.POSITIVE_INFINITY) return 'max';
  const isSquareList = Array.isArray(value) && value.every(Array.isArray);
  return isSquareList ? writeSquares(value as unknown as Square[]) : String(value);
}

/** Gives the element these settings and no others. */
export function writeAttributes(element: Element, settings: Settings): void {
  for (const name of settingNames) {
    const text = settings[name];
    if (text === undefined) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  }
}

export function reflectAttributes(prototype: HTMLElement): void {
  for (const name of settingNames) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement): unknown {
        return read(this, name);
      },
      set(this: HTMLElement, value: unknown): void {
        write(this, name, value);
      },
    });
  }
}

/** A property set before the script loaded would hide the accessor for good. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const name of settingNames.filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    write(element, name, value);
  }
}
