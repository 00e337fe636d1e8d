// Lines that call a pasted function and print its result. Sites such as LeetCode do that out of sight.

export interface Caller {
  /** Where the lines go. */
  where: string;
  code: string;
  /** Lines for the top of the file, where the function relies on what such a site imports for it. */
  imports?: string;
}

/** A function whose one parameter is the board's size, in each language. The group `type` is what it returns. */
const signatures = {
  python: /^[ \t]*def (?<name>\w+)\((?<self>self, *)?[nN](?: *: *int)?\)/gm,
  javascript: /\b(?:function +|(?:var|let|const) +)(?<name>\w+)(?: *= *(?:function *)?)? *\([nN](?:: number)?\)/g,
  c: /(?<type>\w+|[>\]]) +(?<name>\w+) *\(int [nN]\)/g,
};
// This is enough for any such function, and a search through much more would hold up the page.
const longestSource = 20_000;

/** Gives nothing if the source has no such function, or is a whole program. */
export function callerOf(text: string, n: number): Caller | undefined {
  const source = text.slice(0, longestSource);
  const found = Object.entries(signatures).flatMap(([syntax, signature]) =>
    Array.from(source.matchAll(signature), ({ groups }): Record<string, string> => ({ syntax, ...groups })),
  );
  const named = (pattern: RegExp): Record<string, string> | undefined =>
    found.find(({ name = '' }) => pattern.test(name));
  const { syntax, name, self, type } = named(/queen/i) ?? named(/solve/i) ?? {};
  if (!name || /\bmain *\(/.test(source)) return undefined;
  const owner = /\bclass +(\w+)/.exec(source)?.[1];
  const call = `${name}(${n})`;
  const ownersCall = owner ? `${owner}().${call}` : call;
  const caller = (code: string, imports?: string | false, where = 'at the end'): Caller => ({
    where,
    code,
    imports: (!/^(import|from|#include)\b/m.test(source) && imports) || undefined,
  });
  if (syntax === 'python')
    return caller(`print(${self ? ownersCall : call})`, source.includes('List[') && 'from typing import *');
  if (syntax === 'javascript') return caller(`console.log(JSON.stringify(${call}));`);
  if (/\b(public|static) +\w/.test(source) && !source.includes('#include')) {
    const body = type === 'void' ? `new ${ownersCall}` : `System.out.println(new ${ownersCall})`;
    return caller(
      `public static void main(String[] args) {\n  ${body};\n}`,
      'import java.util.*;',
      `inside the class ${owner}`,
    );
  }
  if (type === '>' && !source.includes('string>')) return undefined;
  const headers = ['algorithm', 'iostream', 'string', 'unordered_set', 'vector'].map(
    (header) => `#include <${header}>\n`,
  );
  const printBoards = `for (auto& board : ${ownersCall}) {\n    for (auto& row : board) printf("%s\\n", row.c_str());\n    printf("\\n");\n  }`;
  const body = type === '>' ? printBoards : type === 'void' ? `${ownersCall};` : `printf("%d\\n", (int)${ownersCall});`;
  return caller(
    `#include <stdio.h>\nint main() {\n  ${body}\n}`,
    Boolean(owner) && `${headers.join('')}using namespace std;`,
  );
}
