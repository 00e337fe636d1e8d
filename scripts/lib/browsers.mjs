// Starts the installed Chromium or Firefox, for the tests and the benchmark.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

const commands = { chromium: ['chromium', 'chromium-browser', 'google-chrome'], firefox: ['firefox-esr', 'firefox'] };

/** @typedef {keyof typeof commands} BrowserName */

/** All, or those in the environment variable BROWSERS. */
export const browserNames = /** @type {BrowserName[]} */ (process.env.BROWSERS?.split(',') ?? Object.keys(commands));

/** @param {BrowserName} name */
function findBrowser(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = commands[name].flatMap((command) => folders.map((folder) => join(folder, command)));
  const path = process.env[name.toUpperCase()] ?? candidates.find(existsSync);
  if (!path) throw new Error(`Install ${name}, or give its path in the environment variable ${name.toUpperCase()}.`);
  return path;
}

/** @param {BrowserName} name */
export function launch(name) {
  const executablePath = findBrowser(name);
  if (name === 'firefox') {
    // Puppeteer loosens this rule, which would let file:// tests pass where users fail.
    const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
    return puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  }
  const quiet = [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  return puppeteer.launch({ executablePath, args: process.getuid?.() === 0 ? [...quiet, '--no-sandbox'] : quiet });
}
