/**
 * Made by scripts/lib/programs.mjs from the programs in this folder. Each line of a program has three fields, with tabs
 * between them: its coloured text, its mark, and the only kind of board that needs it.
 */
declare module '#programs' {
  type Method = import('../engine/lessons/methods.ts').Method;
  type Language = import('../formats/view.ts').Language;
  const programs: Record<Language, Record<Method, string>>;
  export default programs;
}
