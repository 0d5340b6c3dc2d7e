import { encode } from 'fast-png';
import { once } from 'node:events';
import { createServer } from 'node:http';

const SIDE = 256;
export const TILE_SERVICE = /^https:\/\/s3\.amazonaws\.com\/elevation-tiles-prod\/terrarium\//;

/** The z, x and y in a tile's address. */
export const tileIn = (address) => /(\d+)\/(\d+)\/(\d+)\.png$/.exec(address).slice(1).map(Number);

/** A made-up Terrarium tile, with each pixel's centre worked out apart from the app's own projection. */
export function makeTile([zoom, x, y], heightAt) {
  const data = new Uint8Array(3 * SIDE * SIDE);
  const world = SIDE * 2 ** zoom;
  for (let row = 0; row < SIDE; row++) {
    const north = Math.PI * (1 - (2 * (y * SIDE + row + 0.5)) / world);
    const latitude = (360 / Math.PI) * Math.atan(Math.exp(north)) - 90;
    for (let col = 0; col < SIDE; col++) {
      const value = Math.round(256 * (heightAt(latitude, (360 * (x * SIDE + col + 0.5)) / world - 180) + 32_768));
      data.set([value >> 16, value >> 8, value], 3 * (row * SIDE + col));
    }
  }
  return Buffer.from(encode({ width: SIDE, height: SIDE, channels: 3, data }, { zlib: { level: 1 } }));
}

/** Made-up tiles on loopback. Each is made once. */
export async function serveTiles(heightAt) {
  const tileByPath = new Map();
  const server = createServer(({ url }, response) => {
    if (!tileByPath.has(url)) tileByPath.set(url, makeTile(tileIn(url), heightAt));
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(tileByPath.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Points an open page at that server, as a hosted copy does. */
export const useTilesOf = (server, page) =>
  page.evaluate((port) => {
    document.querySelector('meta[name=elevation-tiles]').content = `http://127.0.0.1:${port}/{z}/{x}/{y}.png`;
  }, server.address().port);
