/* eslint-disable no-undef, @typescript-eslint/no-require-imports */
// Run by `node -e`. The guest has a thread of its own, so that this one can tell its time and end with its parent.
const { deserialize, serialize, setFlagsFromString } = require('node:v8');
const { Worker } = require('node:worker_threads');

function stopwatch() {
  const [clock, used] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(used);
    // The process's time also counts the threads that compile WebAssembly.
    return Math.min((performance.now() - clock) / 1e3, (user + system) / 1e6);
  };
}

async function runGuest(stopwatch) {
  const { readFileSync } = require('node:fs');
  const { join } = require('node:path');
  const { pathToFileURL } = require('node:url');
  const { parentPort, workerData } = require('node:worker_threads');
  const gunzip = require('node:util').promisify(require('node:zlib').gunzip);
  const [folder, guest] = workerData;
  const { guests, files } = JSON.parse(readFileSync(`${folder}.json`, 'utf8'));
  const unpack = (piece) => gunzip(readFileSync(join(folder, piece)), { chunkSize: 2 ** 22 });
  const read = async (file) => new Uint8Array(Buffer.concat(await Promise.all(files[file].map(unpack))));
  const { default: serve } = await import(pathToFileURL(join(folder, guests[guest])));
  parentPort.on('message', serve({ read, stopwatch, send: (message) => parentPort.postMessage(message) }));
}

/** Each message is its length and then its bytes. */
function send(message) {
  const bytes = serialize(message);
  process.stdout.write(Buffer.concat([new Uint8Array(Uint32Array.of(bytes.length).buffer), bytes]));
}

// `process.exit` would wait for a thread that is in a loop.
const end = () => process.kill(process.pid, 'SIGKILL');

// Optimising Clang's own code costs more than twice what a check does, and gains nothing.
if (process.argv[2] === 'compiler') setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');

const thread = new Worker(`(${runGuest})(${stopwatch})`, {
  eval: true,
  workerData: process.argv.slice(1),
  stdout: true,
  resourceLimits: { stackSizeMb: 16 },
});
thread.stdout.resume();
thread.on('message', send).on('error', (error) => send({ failure: String(error) }));
thread.on('exit', () => send({ failure: 'The program ended.' }));

let elapsed = stopwatch();
setInterval(() => {
  send({ tick: elapsed() });
  elapsed = stopwatch();
}, 100);

process.stdout.on('error', end);
process.stdin.on('end', end).on('readable', receive);

let length;
function receive() {
  while ((length ??= process.stdin.read(4)?.readUInt32LE()) !== undefined) {
    const bytes = process.stdin.read(length);
    if (!bytes) return;
    length = undefined;
    thread.postMessage(deserialize(bytes));
  }
}
