import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { eventually } from './harness.mjs';

function recordEvents() {
  globalThis.steps = [];
  globalThis.events = [];
  addEventListener('nq-step', ({ detail }) => {
    globalThis.steps.push(detail.step);
    globalThis.events.push(detail.event);
  });
  addEventListener('nq-result', ({ detail }) => {
    globalThis.result = detail;
  });
}

/** Wraps the harness's `open`, to take a lesson's settings and to give helpers for following its steps. */
export function lessonOpener(open) {
  return async (settings, { file = '', ...options } = {}) => {
    const view = await open(`${file}#mode=learn&${settings}`, { prepare: recordEvents, ...options });
    const { page } = view;
    const step = () => page.evaluate(() => globalThis.steps.at(-1));
    return {
      ...view,
      step,
      reaches: (expected) => eventually(async () => assert.equal(await step(), expected)),
      passes: (least) => eventually(async () => assert.ok((await step()) > least)),
      /** Unfolds the jumps and the speed, and presses the one that is named. */
      async more(name) {
        if (!(await page.$('n-queens >>> .jumps'))) await view.press('More');
        if (name) await view.press(name);
      },
      says: (pattern) => view.sees(pattern, '.sentence'),
      set: (values) => page.$eval('n-queens', (element, values) => void Object.assign(element, values), values),
      settings: () => page.$eval('n-queens', (element) => element.settings),
      async assertStill() {
        // One step may already be on its way.
        await setTimeout(300);
        const before = await step();
        await setTimeout(300);
        assert.equal(await step(), before);
      },
    };
  };
}
