import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { plot } from './counting/plot.mjs';
import { coldCount, inTurn, peerCount } from './counting/runs.mjs';
import { ratio, table, time } from './lib/measure.mjs';

export const about = 'the counter on one and two workers, against a native textbook solver and any peers';

export const options = {
  sizes: { type: 'string', default: '16,17,18,19', help: 'LIST of N; 16,17,18,19 by default' },
  peer: {
    type: 'string',
    multiple: true,
    default: [],
    help: "'[NAME: ]COMMAND {n}' that prints the count; repeatable",
  },
  'peer-seconds': { type: 'string', default: '300', help: 'SECONDS after which a peer is stopped; 300 by default' },
  plot: { type: 'string', help: 'FILE for an SVG plot of time against N' },
};

// It takes half a minute at N = 17, and seven times longer with each step.
const largestTextbookSize = 16;

function buildTextbook() {
  const compiler = process.env.CXX ?? 'clang++';
  execFileSync(compiler, ['-O3', '-march=native', 'scripts/benchmarks/counting/textbook.cpp', '-o', 'build/textbook']);
  return { name: 'Textbook, native', command: 'build/textbook {n}', largest: largestTextbookSize };
}

/** @param {{ sizes: string, peer: string[], 'peer-seconds': string, plot?: string }} values */
export async function run(values) {
  const sizes = values.sizes.split(',').map(Number);
  const limit = Number(values['peer-seconds']);
  const named = values.peer.map((text) => {
    const [, name, command] = /^([\w ,]+): (.*)/s.exec(text) ?? [text, text, text];
    return { name, command, largest: Number.POSITIVE_INFINITY };
  });
  const peers = [buildTextbook(), ...named].map((peer) => ({ ...peer, seconds: [] }));
  const ours = { name: 'N-Queens, WASM', seconds: [] };

  console.log('In brackets: the time of a peer over that of one worker, and of one worker over that of two.');
  const row = table('N', 'One worker', 'Whole process', 'Two workers', ...peers.map(({ name }) => name));
  for (const n of sizes) {
    const entered = peers.filter((peer) => n <= peer.largest);
    const [[one, two], peerRuns] = await inTurn(
      [() => coldCount(n, 1), () => coldCount(n, 2)],
      entered.map((peer) => () => peerCount(peer.command, n, limit)),
    );
    ours.seconds.push(one.seconds);
    const cells = [];
    for (const peer of peers) {
      const seconds = peerRuns[entered.indexOf(peer)]?.seconds;
      peer.seconds.push(seconds);
      if (seconds === undefined) cells.push('');
      else if (seconds > limit) cells.push(`over ${time(limit)} (over ${ratio(limit / one.seconds)})`);
      else cells.push(`${time(seconds)} (${ratio(seconds / one.seconds)})`);
    }
    row(
      n,
      time(one.seconds),
      `${Math.round(one.megabytes)} MB`,
      `${time(two.seconds)} (${ratio(one.seconds / two.seconds)})`,
      ...cells,
    );
  }
  if (values.plot) writeFileSync(values.plot, plot(sizes, [ours, ...peers]));
}
