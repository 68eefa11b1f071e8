import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { host } from '../../scripts/lib/host.js';
import { ROUTES, Table, expect, test } from './table.js';

const stored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const lookForUpdate = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === 'installing') await new Promise((changed) => { worker.onstatechange = changed; });
});

function nextVersion(name, bytes) {
  if (name === 'sw.js') return Buffer.from(String(bytes).replace("VERSION = '", "VERSION = 'next-"));
  return name === 'index.html' ? Buffer.from(String(bytes).replace('<html', '<html data-next')) : bytes;
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const [trouble, alter] of [['no connection', () => null], ['a connection that hangs', () => new Promise(() => {})]]) {
    test(`after one visit every screen opens with ${trouble}`, async ({ table, page, site }) => {
      await table.sample();
      await stored(page);
      site.alter = alter;
      await table.reload();
      for (const route of ROUTES) {
        await table.open(route);
        await expect(table.main.getByRole('heading', { level: 1 })).not.toHaveText('No such page');
      }
      await table.open('settings');
      await expect(table.main).toContainText('Ready for offline use');
    });
  }

  test('an update is offered, never forced, and keeps the fight', async ({ table, page, site }) => {
    await table.sample();
    await stored(page);
    await table.tap('Deal everyone', 'Next card');
    const shown = await table.order.textContent();
    site.alter = nextVersion;
    await lookForUpdate(page);
    await table.tap('Later');
    await table.reload();
    await expect(page.locator('html[data-next]')).toHaveCount(0);

    await table.tap('Update');
    await expect(page.locator('html[data-next]')).toHaveCount(1);
    await expect(table.order).toHaveText(shown);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  });

  test('an interrupted update leaves the old version whole', async ({ table, page, site }) => {
    await table.sample();
    await stored(page);
    site.alter = (name, bytes) => (name.endsWith('.wasm') ? null : nextVersion(name, bytes));
    await lookForUpdate(page);
    site.alter = () => null;
    await table.reload();
    await expect(page.locator('html[data-next]')).toHaveCount(0);
    await expect(table.button('Update')).toHaveCount(0);
    await table.tap('Deal everyone');
    await expect(table.order).toBeVisible();
  });

  test('the browser finds it installable', async ({ table, page, context }) => {
    await table.open();
    await stored(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });
});

test('the security policy allows no other origin', async ({ table, page }) => {
  await table.open();
  const other = await host('dist');
  const refused = page.evaluate(() => new Promise((heard) => { document.addEventListener('securitypolicyviolation', (event) => heard(event.effectiveDirective)); }));
  await page.evaluate((url) => fetch(url, { mode: 'no-cors' }).catch(() => {}), other.url);
  other.close();
  expect(await refused).toBe('connect-src');
  table.faults = table.faults.filter((fault) => !fault.includes(other.url));
});

test('as on plain HTTP, with no worker, clipboard or wake lock, it plays and says what is missing', async ({ table, page }) => {
  await page.addInitScript(() => {
    for (const feature of ['serviceWorker', 'clipboard', 'wakeLock', 'storage', 'share']) delete Navigator.prototype[feature];
  });
  await table.sample();
  await table.tap('Deal everyone');
  await table.open('settings');
  await expect(table.main).toContainText('will not be available offline');
  await table.open('log');
  await table.tap('Copy as text');
  await expect(table.field('Text to copy')).toHaveValue(/sample table is set/);
});

test('the screen is kept awake in a fight, and only there', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => { window.locks += 1; return { release() { window.locks -= 1; } }; };
  });
  await table.sample();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await table.open('party');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test('when the wasm fails to load, the campaign can still be downloaded', async ({ table, page, site }) => {
  await table.sample();
  const saved = await table.saved();
  site.alter = (name, bytes) => (name.endsWith('.wasm') ? bytes.subarray(0, 5000) : bytes);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not start');
  await table.shot('no-wasm');
  const [download] = await Promise.all([page.waitForEvent('download'), table.tap('Download Sample table')]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual(saved);
});

test('a first load that hangs says so, and starts if the rest arrives', async ({ table, page, site }) => {
  let arrive;
  const late = new Promise((resolve) => { arrive = resolve; });
  site.alter = (name, bytes) => (name.endsWith('.wasm') ? late.then(() => bytes) : bytes);
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('still loading', { timeout: 30_000 });
  arrive();
  await table.ready();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the packaged archive deals a round from another folder', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'henchman-'));
  execFileSync('tar', ['-xzf', 'target/henchman-site.tar.gz', '-C', folder]);
  const site = await host(join(folder, 'henchman'), { path: '/games/of/ours/' });
  const table = new Table(page, site);
  await table.sample();
  await table.tap('Deal everyone');
  await expect(table.order).toContainText('Hedda');
  site.close();
  rmSync(folder, { recursive: true });
});
