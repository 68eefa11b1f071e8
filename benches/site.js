// Measures a built site with the CPU slowed four times and, for cold starts, slow 4G.
// Usage: node benches/site.js DIST LARGE_CAMPAIGN

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/lib/browsers.js';
import { host } from '../scripts/lib/host.js';

/** @typedef {import('@playwright/test').Page} Page */

const [dist, largeCampaign] = process.argv.slice(2);
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const STARTS = 5;

const site = await host(dist, { path: '/table/', gzip: true });
const browser = await chromium.launch(chromiumOptions());

/** @param {number[]} values */
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
/** @param {string} measure @param {string} figure */
const report = (measure, figure) => console.log(`${measure.padEnd(44)}${figure}`);
/** @param {string} measure @param {number[]} times */
const reportTimes = (measure, times) => report(measure, `${median(times)} ms (worst ${Math.round(Math.max(...times))} of ${times.length})`);
/** @param {Page} page @returns {Promise<number>} */
const usableAt = async (page) => (await page.waitForFunction(() => Reflect.get(window, 'usableAt'))).jsonValue();

async function phone() {
  const context = await browser.newContext({ viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true });
  const page = await context.newPage();
  await page.addInitScript(() => {
    const look = () => {
      if (document.querySelector('main[data-ready]')) Reflect.set(window, 'usableAt', performance.now());
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  const devtools = await context.newCDPSession(page);
  /** @param {number} rate */
  const slow = (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await slow(4);
  return { context, page, devtools, slow };
}

/**
 * Taps the fight's main button, which deals, calls each card and starts the next round.
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<number[]>} The time from each tap to the end of the frame that shows it.
 */
const play = (page, count) => page.evaluate(async (count) => {
  const times = [];
  for (let tap = 0; tap < count; tap++) {
    const button = /** @type {HTMLElement} */ (document.querySelector('dialog[open] .primary') ?? document.querySelector('.actions .primary'));
    const before = document.querySelector('main')?.innerHTML;
    await new Promise((idle) => setTimeout(idle, count > 100 ? 0 : 200));
    const from = performance.now();
    button.click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - from);
    if (document.querySelector('main')?.innerHTML === before) throw new Error(`"${button.textContent}" changed nothing`);
  }
  return times;
}, count);

/** @param {Page} page */
const wasmMegabytes = (page) => page.evaluate(async () => {
  const app = await import(/** @type {HTMLElement} */ (document.querySelector('script[data-js]')).dataset.js ?? '');
  return ((await app.default()).memory.buffer.byteLength / 1e6).toFixed(1);
});

async function starts() {
  /** @type {Record<string, number[]>} */
  const times = { 'First paint of the shell, cold': [], 'Usable, cold': [], 'Usable, warm': [], 'Usable, offline': [] };
  const [paint, cold, warm, offline] = Object.values(times);
  for (let run = 0; run < STARTS; run++) {
    const { context, page, devtools } = await phone();
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await page.goto(site.url);
    cold.push(await usableAt(page));
    paint.push(await page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0].startTime));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await devtools.send('Network.emulateNetworkConditions', { ...SLOW_4G, latency: 0, downloadThroughput: -1 });
    await page.reload();
    warm.push(await usableAt(page));
    site.alter = () => null;
    await page.reload();
    offline.push(await usableAt(page));
    site.alter = (_name, bytes) => bytes;
    await context.close();
  }
  for (const [measure, values] of Object.entries(times)) reportTimes(measure, values);
}

async function sampleTable() {
  const { context, page } = await phone();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Try a sample table' }).click();
  await page.waitForURL(/#\/fight/);
  reportTimes('Tap to paint, sample table', await play(page, 40));

  await page.goto(`${site.url}#/dice`);
  const charted = [];
  for (const dice of ['100d100', '100d100+1', '100d100+2', '100d100+3', '100d100+4']) {
    charted.push(await page.getByLabel('Dice to roll').evaluate(async (/** @type {HTMLInputElement} */ field, dice) => {
      await new Promise((idle) => setTimeout(idle, 200));
      const from = performance.now();
      field.value = dice;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const time = performance.now() - from;
      if (!/5,?05\d/.test(document.querySelector('main')?.textContent ?? '')) throw new Error('the mean is not shown');
      return time;
    }, dice));
  }
  reportTimes('100d100 typed to charted', charted);
  await context.close();
}

async function largeTable() {
  const { context, page, slow } = await phone();
  await page.goto(`${site.url}#/campaigns`);
  await page.getByLabel('Import a campaign').setInputFiles(largeCampaign);
  await page.getByText('is imported').waitFor();
  await page.goto(`${site.url}#/fight`);
  reportTimes('Tap to paint, large table', await play(page, 100));
  await slow(1);
  const sizes = [];
  for (let stretch = 0; stretch < 4; stretch++) {
    await play(page, 500);
    sizes.push(await wasmMegabytes(page));
  }
  report('Wasm memory there, after each 500 more taps', `${sizes.join(', ')} MB`);
  await context.close();
}

const files = readdirSync(dist).map((name) => gzipSync(readFileSync(join(dist, name)), { level: 9 }).length);
report('Whole site, gzipped', `${Math.round(files.reduce((sum, size) => sum + size) / 1000)} KB`);
try {
  await starts();
  await sampleTable();
  await largeTable();
} finally {
  await browser.close();
  site.close();
}
