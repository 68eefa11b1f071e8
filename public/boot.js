// Starts the app. If it cannot start or has stopped, offers the saved campaigns for download, which needs no wasm.

const PATIENCE_MS = 15_000;

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 */
function make(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @returns {string[]} The text of each saved campaign. */
function savedCampaigns() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith('henchman.campaign.')).map(([, text]) => text);
  } catch {
    return []; // Storage is blocked, so nothing was saved.
  }
}

/** @param {string} cause */
function rescue(cause) {
  const downloads = savedCampaigns().map((text, index) => {
    const name = /"campaign":\{"name":"([^"\\]+)/.exec(text)?.[1] ?? `campaign ${index + 1}`;
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    return Object.assign(make('a', 'button', `Download ${name}`), { href, download: `${name}.json` });
  });
  const alert = Object.assign(make('p', '', `${cause} Nothing that was saved has been changed.`), { role: 'alert' });
  const reload = Object.assign(make('button', 'button primary', 'Reload'), { onclick: () => location.reload() });
  // The app removes this cover if it starts after all.
  const cover = Object.assign(make('div', 'cover', ''), { id: 'loading' });
  cover.append(make('h1', '', 'Henchman'), alert, ...downloads, reload);
  document.body.replaceChildren(cover);
}

// The app sets this attribute when it panics.
new MutationObserver(() => rescue('Henchman has stopped on a fault of its own.'))
  .observe(document.documentElement, { attributeFilter: ['data-stopped'] });

const { js = '', wasm = '' } = /** @type {HTMLElement} */ (document.querySelector('script[data-wasm]')).dataset;
const patience = setTimeout(() => rescue('The connection is slow, and Henchman is still loading.'), PATIENCE_MS);
import(js)
  .then((app) => app.default({ module_or_path: wasm }))
  .catch((/** @type {unknown} */ error) => rescue(`Henchman could not start (${error}).`))
  .finally(() => clearTimeout(patience));
