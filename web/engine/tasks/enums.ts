// The core's enums are objects, which cannot leave the worker. Outside it, their values go by name.
import type { MainModule } from '#core';

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** The names in one of the core's enums, with `missingQueen` written as `missing-queen`. */
export type NameIn<Enum extends keyof MainModule> = Hyphenated<keyof MainModule[Enum]>;

interface Member {
  value: number;
}

const members = new Map<object, Map<string, Member>>();

function membersOf(type: Record<string, Member>): Map<string, Member> {
  let named = members.get(type);
  if (!named) {
    // Embind keeps properties of its own beside the members.
    const entries = Object.entries(type).filter(([, member]) => typeof member?.value === 'number');
    named = new Map(entries.map(([key, member]) => [key.replace(/[A-Z]/g, '-$&').toLowerCase(), member]));
    members.set(type, named);
  }
  return named;
}

/** In the order in which they were bound. */
export function namesIn<Enum extends Record<string, Member>>(type: Enum): Hyphenated<keyof Enum>[] {
  return [...membersOf(type).keys()] as Hyphenated<keyof Enum>[];
}

/** For an enum's values that travel in bulk, as numbers. */
export function namesByValue<Enum extends Record<string, Member>>(type: Enum): Hyphenated<keyof Enum>[] {
  const names: Hyphenated<keyof Enum>[] = [];
  for (const name of namesIn(type)) names[memberOf(type, name).value] = name;
  return names;
}

export function nameOf<Enum extends Record<string, Member>>(
  type: Enum,
  member: Enum[keyof Enum],
): Hyphenated<keyof Enum> {
  for (const [name, candidate] of membersOf(type)) {
    if (candidate === member) return name as Hyphenated<keyof Enum>;
  }
  throw new Error('The core gave a value that its binding does not name.');
}

export function memberOf<Enum extends Record<string, Member>>(
  type: Enum,
  name: Hyphenated<keyof Enum>,
): Enum[keyof Enum] {
  return membersOf(type).get(name) as Enum[keyof Enum];
}
