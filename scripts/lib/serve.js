import { networkInterfaces } from 'node:os';
import { host } from './host.js';

const lan = process.argv.includes('--lan');
const port = Number(process.env.PORT ?? 8080);

const site = await host('dist', { port, address: lan ? '0.0.0.0' : '127.0.0.1' }).catch((/** @type {Error} */ error) => {
  console.error(`Cannot serve on port ${process.env.PORT ?? port} (${error.message}). Set PORT to another.`);
  process.exit(1);
});
console.log(`\nHenchman is at ${site.url} (Ctrl+C stops it)`);
if (lan) {
  const addresses = Object.values(networkInterfaces()).flat().filter((face) => face?.family === 'IPv4' && !face.internal);
  for (const face of addresses) console.log(`Phones on this network: http://${face?.address}:${new URL(site.url).port}/`);
  if (!addresses.length) console.log('This computer is on no network that a phone could join.');
  console.log('Offline use needs HTTPS: at these addresses the app works only while this command runs. See docs/hosting.md.');
}
