import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createServer, preview } from 'vite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { relayPlugin } from '../../src/cli/relay-plugin.js';
import { startServer } from '../../src/cli/server.js';
import { download, isCourseAddress, relayAllows, RELAY_HEADER } from '../../src/formats/files/download.js';
import { addressOf, host } from './loopback.js';

const app = mkdtempSync(join(tmpdir(), 'rising-tides-'));
writeFileSync(join(app, 'index.html'), '<title>The app</title>');
afterAll(() => rmSync(app, { recursive: true }));

const whole = (response) => response.end('1 1 0 5');
const redirect = (response, location) => response.writeHead(302, { location }).end();
const cutOff = (headers) => (response) => response.writeHead(200, headers).write('1 1', () => response.destroy());
const textOf = async (...args) => (await download(...args)).text();

async function course(respond, limits = {}) {
  const { origin, requests } = await host(respond);
  const relay = `${addressOf(await startServer(app, [0], { prefix: `${origin}/class/`, ...limits }))}/relay`;
  return { origin, requests, relay, address: `${origin}/class/Bay.terrain` };
}

async function ask(relay, address, headers = { [RELAY_HEADER]: '1' }) {
  const [response] = await once(get(`${relay}?${new URLSearchParams({ address })}`, { headers }), 'response');
  return response.resume();
}

it.each([
  ['https://web.stanford.edu/class/cs106b/Bay.terrain', true],
  ['HTTPS://Web.Stanford.edu:443/class/Bay.terrain', true],
  ['http://web.stanford.edu/class/Bay.terrain', false],
  ['https://web.stanford.edu/classes/Bay.terrain', false],
  ['https://web.stanford.edu/class/%2e%2e/Bay.terrain', false],
  ['https://web.stanford.edu/class/..%2fBay.terrain', false],
  ['https://web.stanford.edu@example.invalid/class/', false],
  ['Bay.terrain', false],
])("knows whether %s is the course's", (address, expected) => {
  expect(isCourseAddress(address)).toBe(expected);
});

it.each([
  ['names another protocol', 'Connection: Upgrade\r\nUpgrade: other\r\n'],
  ['names none', ''],
])('refuses a 101 reply that %s', async (_, headers) => {
  const { relay, address } = await course(({ socket }) => socket.write(`HTTP/1.1 101 Switching\r\n${headers}\r\n`));
  await expect(download(address, { relay })).rejects.toThrow(/HTTP 101/);
});

describe.each(['directly', 'through the relay'])('a download %s', (way) => {
  async function start(respond, options = {}) {
    const { relay, address } = await course(respond, { stallMs: options.stallMs });
    return textOf(address, { relay: way === 'directly' ? undefined : relay, ...options });
  }

  it('arrives whole, with its progress', async () => {
    const progress = [];
    expect(await start(whole, { onProgress: (...counts) => progress.push(counts) })).toBe('1 1 0 5');
    expect(progress.at(-1)).toEqual([7, 7]);
  });

  it('arrives whole when it is compressed', async () => {
    const respond = (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync('1 1 0 5'));
    expect(await start(respond)).toBe('1 1 0 5');
  });

  it.each([
    ['is not there', (response) => response.writeHead(404).end('1 1 0 5'), /Bay\.terrain: .*HTTP 404/],
    ['is shorter than promised', cutOff({ 'content-length': 7 }), /cut off/],
    ['is cut off with no length given', cutOff({ connection: 'keep-alive' }), /cut off/],
    [
      'claims to be past the limit',
      (response) => response.writeHead(200, { 'content-length': 6e8 }).write('1'),
      /512 MB/,
    ],
  ])('is refused if it %s', async (_, respond, message) => {
    await expect(start(respond)).rejects.toThrow(message);
  });

  it('is refused if the server stays silent', async () => {
    await expect(start(() => {}, { stallMs: 100 })).rejects.toThrow(/sent nothing/);
  });

  it('hangs up on the server when it is cancelled', async () => {
    const cancelling = new AbortController();
    let closed;
    const respond = (response) => {
      closed = once(response, 'close');
      response.write('1 1');
    };
    const downloading = start(respond, { signal: cancelling.signal, onProgress: () => cancelling.abort() });
    await expect(downloading).rejects.toMatchObject({ name: 'AbortError' });
    await closed;
  });
});

describe('the relay', () => {
  it('follows a redirect within its prefix', async () => {
    const { relay, address } = await course((response, path) =>
      path === '/class/moved' ? whole(response) : redirect(response, 'moved'),
    );
    expect(await textOf(address, { relay })).toBe('1 1 0 5');
  });

  it('follows no redirect out of its prefix, nor one that never ends', async () => {
    const other = await host(whole);
    const locations = ['/private', `${other.origin}/class/Bay.terrain`];
    const { relay, address, requests } = await course((response) => redirect(response, locations.shift() ?? 'again'));
    await expect(download(address, { relay })).rejects.toThrow(/outside/);
    await expect(download(address, { relay })).rejects.toThrow(/outside/);
    expect([requests, other.requests]).toEqual([['/class/Bay.terrain', '/class/Bay.terrain'], []]);
    await expect(download(address, { relay })).rejects.toThrow(/more than 5/);
  });

  it('requests nothing outside its prefix, nor to say what it allows', async () => {
    const { relay, origin, address, requests } = await course(whole);
    for (const path of ['/private', '/class/../private', '/class/..%2Fprivate', '/classes/a']) {
      expect((await ask(relay, origin + path)).statusCode).toBe(403);
      expect(await relayAllows(relay, origin + path)).toBe(false);
    }
    expect(await relayAllows(relay, address)).toBe(true);
    expect(requests).toEqual([]);
  });

  it('serves only its own page', async () => {
    const { relay, address, requests } = await course(whole);
    for (const header of [
      { host: 'example.invalid' },
      { origin: 'http://127.0.0.1:1' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      expect((await ask(relay, address, { [RELAY_HEADER]: '1', ...header })).statusCode).toBe(403);
    }
    expect((await ask(relay, address, {})).statusCode).toBe(403);
    expect(requests).toEqual([]);
  });

  it('passes a page on as bytes, without its cookies', async () => {
    const page = (response) => response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'a=1' }).end('<p>');
    const { relay, address } = await course(page);
    const { headers } = await ask(relay, address);
    expect(headers).toMatchObject({ 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' });
    expect(headers).not.toHaveProperty('set-cookie');
  });

  it.each([
    ['runs past the size limit', (response) => response.write('1 1 0 5', () => response.end()), { maxBytes: 5 }],
    ['runs past the time limit', (response) => response.write('1'), { totalMs: 500 }],
    ['is cut off by a server that closes', cutOff({ connection: 'close' }), {}],
  ])('never passes on as whole a file that %s', async (_, respond, limits) => {
    const { relay, address } = await course(respond, limits);
    await expect(download(address, { relay })).rejects.toThrow(/cut off/);
  });

  it('is passed over for an address that it does not serve', async () => {
    const { relay, origin } = await course(whole);
    expect(await textOf(`${origin}/own.terrain`, { relay })).toBe('1 1 0 5');
  });

  it.each([404, 200])('is not mistaken for a static host that answers %i', async (status) => {
    const relay = `${(await host((response) => response.writeHead(status).end('<html>'))).origin}/relay`;
    const { origin } = await host(whole);
    expect([await relayAllows(relay, origin), await textOf(origin, { relay })]).toEqual([false, '1 1 0 5']);
  });

  it.each([
    ['dev', async (config) => (await createServer(config)).listen()],
    ['preview', preview],
  ])("runs in Vite's %s server", async (_, start) => {
    const { origin } = await host(whole);
    const place = { host: '127.0.0.1', port: 0 };
    const plugins = [relayPlugin({ prefix: `${origin}/` })];
    const config = { root: app, configFile: false, logLevel: 'silent', plugins, build: { outDir: '.' } };
    const vite = await start({ ...config, server: place, preview: place });
    onTestFinished(() => vite.close());
    const response = await ask(`${vite.resolvedUrls.local[0]}relay`, `${origin}/Bay.terrain`);
    expect(response.headers).toMatchObject({ [RELAY_HEADER]: 'allowed', 'content-length': '7' });
  });
});
