/** In characters: enough of a line to tell what it is. Patterns that backtrack see no more, which keeps reading linear. */
export const glance = 300;

/** The alternatives as one pattern, so that each can have a line and an example of its own. Their own flags are lost. */
export function anyOf(flags: string, ...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), flags);
}
