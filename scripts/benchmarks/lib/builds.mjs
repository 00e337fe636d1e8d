// This build and the one given with --against, for measuring them turn about.
import { resolve } from 'node:path';
import { root } from '../../lib/bundling.mjs';
import { median, ratio, time } from './measure.mjs';

export const ownDist = resolve(root, 'dist');

export const againstOption = {
  against: { type: 'string', help: "FOLDER, another build's dist/, to measure turn about with this one" },
};

/** The headings of the cells that `turnAbout` gives. @param {string | undefined} against */
export function buildHeadings(against) {
  return against ? ['This build', 'The other', 'Gain'] : ['Time'];
}

/**
 * Median times of one measurement in each build, and their ratio. A shared machine's speed drifts, so the builds take
 * turns, and each goes first in every other round.
 * @param {string | undefined} against
 * @param {number} rounds
 * @param {(dist: string) => number | Promise<number>} measure gives seconds
 * @returns {Promise<string[]>} cells for a table
 */
export async function turnAbout(against, rounds, measure) {
  const builds = [ownDist, ...(against ? [resolve(against)] : [])].map((dist) => ({ dist, seconds: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { dist, seconds } of round % 2 ? builds.toReversed() : builds) seconds.push(await measure(dist));
  }
  const [own, other] = builds.map(({ seconds }) => median(seconds));
  return against ? [time(own), time(other), ratio(other / own)] : [time(own)];
}
