// The core's enums are objects, which cannot leave the worker. Outside it, their values go by name.
import type { MainModule } from '#core';

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** The names in one of the core's enums, with `missingQueen` written as `missing-queen`. */
export type NameIn<Enum extends keyof MainModule> = Hyphenated<keyof MainModule[Enum]>;

type Members = Record<string, { value: number }>;

/** Each name is at the index of its value. */
export function namesByValue<Enum extends Members>(type: Enum): Hyphenated<keyof Enum>[] {
  const names: string[] = [];
  for (const [key, member] of Object.entries(type)) {
    // Embind keeps properties of its own beside the members.
    if (typeof member?.value === 'number') names[member.value] = key.replace(/[A-Z]/g, '-$&').toLowerCase();
  }
  return names as Hyphenated<keyof Enum>[];
}

export function nameOf<Enum extends Members>(type: Enum, member: Enum[keyof Enum]): Hyphenated<keyof Enum> {
  return namesByValue(type)[member.value] as Hyphenated<keyof Enum>;
}

export function memberOf<Enum extends Members>(type: Enum, name: Hyphenated<keyof Enum>): Enum[keyof Enum] {
  return type[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] as Enum[keyof Enum];
}
