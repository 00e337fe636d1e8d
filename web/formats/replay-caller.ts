// Lines that call a pasted function and print its result. Sites such as LeetCode do that out of sight.

export interface Caller {
  /** Where the lines go. */
  where: string;
  code: string;
}

/** A function whose one parameter is the board's size, in each language. The group `type` is what it returns. */
const signatures = {
  python: /^[ \t]*def (?<name>\w+)\((?<self>self, *)?[nN](?: *: *int)?\)/gm,
  javascript: /\b(?:function +|(?:var|let|const) +)(?<name>\w+)(?: *= *(?:function *)?)? *\([nN](?:: number)?\)/g,
  c: /(?<type>\w+|[>\]]) +(?<name>\w+) *\(int [nN]\)/g,
};
// A function is never longer than this, and a search through more would hold up the page.
const longestSource = 20_000;

/** Gives nothing if the source has no such function. */
export function callerOf(text: string, n: number): Caller | undefined {
  const source = text.slice(0, longestSource);
  const found = Object.entries(signatures).flatMap(([syntax, signature]) =>
    Array.from(source.matchAll(signature), ({ groups }): Record<string, string> => ({ syntax, ...groups })),
  );
  const { syntax, name, self, type } = found.find(({ name = '' }) => /queen|solve/i.test(name)) ?? {};
  if (!name) return undefined;
  const owner = /\bclass +(\w+)/.exec(source)?.[1];
  const call = `${name}(${n})`;
  const atEnd = (code: string): Caller => ({ where: 'at the end', code });
  if (syntax === 'python') return atEnd(`print(${self ? `${owner}().` : ''}${call})`);
  if (syntax === 'javascript') return atEnd(`console.log(JSON.stringify(${call}));`);
  if (/\b(public|static) +\w/.test(source) && !source.includes('#include')) {
    const method = `new ${owner}().${call}`;
    const body = type === 'void' ? method : `System.out.println(${method})`;
    return { where: `inside the class ${owner}`, code: `public static void main(String[] args) {\n  ${body};\n}` };
  }
  const result = `${owner ? `${owner}().` : ''}${call}`;
  if (type === '>') {
    const loop = `for (auto& board : ${result}) {\n    for (auto& row : board) std::cout << row << ' ';\n    std::cout << '\\n';\n  }`;
    return atEnd(`#include <iostream>\nint main() {\n  ${loop}\n}`);
  }
  return atEnd(
    `#include <stdio.h>\nint main() {\n  ${type === 'void' ? result : `printf("%d\\n", (int)${result})`};\n}`,
  );
}
