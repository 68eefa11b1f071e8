// A static host for a built site, as the tests, the benchmark and scripts/serve use it.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

/**
 * @typedef {object} Host
 * @property {string} url
 * @property {(name: string, bytes: Buffer) => Buffer | null | Promise<Buffer | null>} alter
 *   Changes a file on its way out. Null drops the connection.
 * @property {() => void} close
 */

/**
 * @param {string} folder
 * @param {{ path?: string, port?: number, address?: string, gzip?: boolean }} [options]
 * @returns {Promise<Host>}
 */
export async function host(folder, { path = '/', port = 0, address = '127.0.0.1', gzip = false } = {}) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const wanted = normalize((request.url ?? '/').replace(/\?.*/, ''));
    const name = wanted.slice(path.length) || 'index.html';
    const file = wanted.startsWith(path) && await readFile(join(folder, name)).catch(() => null);
    if (!file) return response.writeHead(404).end();
    const bytes = await site.alter(name, file);
    if (!bytes) return request.destroy();
    if (gzip && !packed.has(name)) packed.set(name, gzipSync(bytes, { level: 9 }));
    const headers = { 'content-type': TYPES[extname(name)] ?? 'text/plain', 'cache-control': 'no-cache' };
    response.writeHead(200, gzip ? { ...headers, 'content-encoding': 'gzip' } : headers).end(packed.get(name) ?? bytes);
  });
  await new Promise((listening, failed) => server.once('error', failed).listen(port, address, () => listening(null)));
  /** @type {Host} */
  const site = {
    url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}${path}`,
    alter: (_name, bytes) => bytes,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
