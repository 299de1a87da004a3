// Builds, then serves the demos on this machine only.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { build, site } from './build.js';
import { step } from './shell.js';

export async function start() {
  await build();
  const server = createServer(sirv(site, { dev: true }));
  /** @param {number} port */
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  // If the port is taken, the system picks a free one.
  await listen(Number(process.env.PORT ?? 8080)).catch(() => listen(0));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  step(`Open http://127.0.0.1:${String(port)}/ (Ctrl+C stops the server)`);
}
