// Reads the programs in web/programs, whose notation docs/programs.md describes, for the page and for dist/code.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { extname, parse } from 'node:path';
import Prism from 'prismjs';
import loadGrammars from 'prismjs/components/index.js';

/** @typedef {{text: string, mark?: string, board?: 'empty' | 'givens'}} Line `board` is the only kind that needs it. */

const folder = new URL('../../web/programs/', import.meta.url);

loadGrammars(['cpp', 'python', 'java']);
Prism.languages.pseudocode = {
  comment: /\/\/.*/,
  keyword: /^\s*(?:procedure|function|for(?: each)?|while|if|else|return|output|swap)\b|\b(?:then|return|output)\b/,
  function: /\b\w+(?=\()/,
  number: /\b(?:\d+|true|false|none)\b/,
};

/** The kinds of token that get a colour, and its letter: comment, keyword, function or literal. */
const colours = {
  comment: 'c',
  'triple-quoted-string': 'c',
  macro: 'c',
  keyword: 'k',
  function: 'f',
  number: 'l',
  boolean: 'l',
  string: 'l',
  char: 'l',
};

/** @param {import('prismjs').TokenStream} token */
function textOf(token) {
  if (typeof token === 'string') return token;
  return Array.isArray(token) ? token.map(textOf).join('') : textOf(token.content);
}

/** In the form that web/programs/listing.ts reads. @param {Line} line @param {string} language */
function pack({ text, mark = '', board = '' }, language) {
  if (/[`\t]/.test(text)) throw new Error(`A ${language} program has a tab or a backtick in: ${text}`);
  const tokens = Prism.tokenize(text, Prism.languages[language]).map((token) =>
    token.type in colours ? `\`${colours[token.type]}${textOf(token)}\`` : textOf(token),
  );
  return [tokens.join(''), mark, board].join('\t').replace(/\t+$/, '');
}

/** @param {string} language @param {string} file @param {Line['board']} [board] @returns {Promise<Line[]>} */
async function readProgram(language, file, board) {
  const source = await readFile(new URL(`${language}/${file}`, folder), 'utf8');
  const lines = [];
  for (const line of source.split(/\r?\n/).slice(0, -1)) {
    const [text, mark] = line.split(/ *(?:\/\/|#) @/);
    if (mark === 'include givens') lines.push(...(await readProgram(language, `givens${extname(file)}`, 'givens')));
    else if (mark === 'if givens') board = 'givens';
    else if (mark === 'else') board = 'empty';
    else if (mark === 'end') board = undefined;
    else lines.push({ text, mark, board });
  }
  return lines;
}

/** @returns {Promise<{language: string, method: string, file: string, lines: Line[]}[]>} */
async function readPrograms() {
  const found = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const language = entry.name;
    for (const file of await readdir(new URL(language, folder))) {
      const method = parse(file).name;
      if (method === 'givens' || file.startsWith('.')) continue;
      found.push({ language, method, file, lines: await readProgram(language, file) });
    }
  }
  return found;
}

/** Writes each program that can be run, as it is for an empty board. @param {string} to */
export async function writePrograms(to) {
  await mkdir(to, { recursive: true });
  for (const { language, file, lines } of await readPrograms()) {
    if (language === 'pseudocode') continue;
    const texts = lines.filter(({ board }) => board !== 'givens').map(({ text }) => `${text}\n`);
    await writeFile(`${to}/${file}`, texts.join(''));
  }
}

/** @type {import('esbuild').Plugin} Supplies the module `#programs`. */
export const programs = {
  name: 'programs',
  setup(bundler) {
    bundler.onResolve({ filter: /^#programs$/ }, ({ path }) => ({ path, namespace: 'programs' }));
    bundler.onLoad({ filter: /./, namespace: 'programs' }, async () => {
      const all = {};
      for (const { language, method, lines } of await readPrograms()) {
        all[language] = { ...all[language], [method]: lines.map((line) => pack(line, language)).join('\n') };
      }
      return { contents: `export default ${JSON.stringify(all)}` };
    });
  },
};
