// What every browser test shares. `table` drives the built site in dist/, served from a sub-path.

import { test as base, expect } from '@playwright/test';
import { host } from '../../scripts/lib/host.js';

export { expect };

export const ROUTES = ['party', 'encounter', 'fight', 'spells', 'more', 'dice', 'create', 'age', 'turning', 'camp', 'bestiary', 'forum', 'share', 'rules', 'log', 'material', 'campaigns', 'settings'];

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
const startingWith = (name) => (name instanceof RegExp ? name : new RegExp(`^${escaped(name)}`));

export class Table {
  taps = 0;
  faults = [];

  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.main = page.locator('main');
    this.sheet = page.locator('dialog[open]');
    this.notice = page.locator('.notice');
    this.order = page.getByRole('region', { name: 'Order of play' });
    this.called = this.order.getByRole('heading');
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => /panicked|Content Security Policy/.test(message.text()) && this.faults.push(message.text()));
  }

  async ready() {
    await this.page.locator('main[data-ready]').waitFor({ timeout: 30_000 });
  }

  /** Goes to a route such as `party/12`. */
  async open(route = '') {
    await this.page.goto(`${this.site.url}#/${route}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Starts the sample table and goes to a route. */
  async sample(route = 'fight') {
    await this.open();
    await this.tap('Try a sample table');
    await this.page.waitForURL(/#\/fight/);
    await this.open(route);
    this.taps = 0;
  }

  /** The open sheet, or else the page. */
  get top() {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))');
  }

  /** The first button or link on top whose name starts with `name`. */
  button(name, within = this.top) {
    const options = { name: startingWith(name) };
    return within.getByRole('button', options).or(within.getByRole('link', options)).first();
  }

  /** Taps each in turn, and counts. Each is a name or a locator. */
  async tap(...targets) {
    for (const target of targets) {
      await (typeof target === 'string' || target instanceof RegExp ? this.button(target) : target).click();
      this.taps += 1;
    }
  }

  field(label) {
    return this.top.getByLabel(label, { exact: true }).and(this.page.locator('input, textarea, select')).first();
  }

  /** Types into a field and leaves it. */
  async type(label, text) {
    const field = await this.field(label).elementHandle();
    await field.fill(String(text));
    await field.evaluate((element) => element.blur());
  }

  async choose(label, option) {
    await this.field(label).selectOption({ label: option });
    this.taps += 2;
  }

  /** Turns on real dice, and returns to the present route. */
  async useRealDice() {
    const [route, taps] = [new URL(this.page.url()).hash.slice(2), this.taps];
    await this.open('settings');
    await this.tap('Real dice');
    await this.open(route);
    this.taps = taps;
  }

  /** Answers the real-dice dialog once for each roll: a total, or faces such as '3 4'. */
  async roll(...rolls) {
    for (const roll of rolls) {
      await expect(this.sheet).toHaveAttribute('aria-label', /^Roll \d+d\d+$/);
      await this.sheet.getByRole('textbox').fill(String(roll));
      await this.button('Use this roll').click();
    }
  }

  /** Enters a round from a real deck: the party's cards in order, then the foes'. */
  async draw(cards) {
    await this.tap('Use a real deck');
    await this.type('Or type the kept cards, in this order', cards);
    await this.tap(/^Enter$/);
  }

  /** Taps a button that downloads a file, and gives the file's path. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(name)]);
    return download.path();
  }

  /** The GM's long press on a passed phone. */
  async takeBack() {
    await this.button('GM: hold').hover();
    await this.page.mouse.down();
    await this.page.getByRole('navigation').waitFor();
    await this.page.mouse.up();
    this.taps += 1;
  }

  /** The open campaign's save, parsed: `{ campaign, log }`. */
  saved() {
    return this.page.evaluate(() => JSON.parse(localStorage[`henchman.campaign.${JSON.parse(localStorage['henchman.device']).open}`]));
  }

  /** A character's stored record. */
  async member(name) {
    return (await this.saved()).campaign.party.members.find((member) => member.name === name);
  }

  /** Changes the stored campaign with a function of it, and reloads. */
  async rewrite(change) {
    const save = await this.saved();
    change(save.campaign);
    await this.page.evaluate((text) => {
      localStorage[`henchman.campaign.${JSON.parse(localStorage['henchman.device']).open}`] = text;
    }, JSON.stringify(save));
    await this.reload();
  }

  /** With SHOTS=folder, saves a picture there. A taller `height` shows more of a screen that scrolls. */
  async shot(name, { width = 390, height = 760, colorScheme = 'dark' } = {}) {
    if (!process.env.SHOTS) return;
    const before = this.page.viewportSize();
    await this.page.setViewportSize({ width, height });
    await this.page.emulateMedia({ colorScheme });
    await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
    await this.page.emulateMedia({ colorScheme: 'dark' });
    await this.page.setViewportSize(before);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await host(process.env.DIST ?? 'dist', { path: '/table/' });
    await use(site);
    site.close();
  },
  table: async ({ page, site }, use) => {
    const table = new Table(page, site);
    await use(table);
    expect(table.faults).toEqual([]);
  },
});
