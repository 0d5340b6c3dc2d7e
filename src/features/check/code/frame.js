/* eslint-disable no-undef */
// The only script of a sandbox's frame. It starts one guest in a worker, which has the frame's policy and no origin.

function serve() {
  onmessage = async ({ data: { guest, files }, ports: [port] }) => {
    const send = (message) => port.postMessage(message);
    const unpack = (piece) => new Response(piece.stream().pipeThrough(new DecompressionStream('gzip'))).blob();
    const read = async (file) =>
      new Uint8Array(await new Blob(await Promise.all(files[file].map(unpack))).arrayBuffer());
    const stopwatch =
      (start = performance.now()) =>
      () =>
        (performance.now() - start) / 1000;
    try {
      const module = await import(URL.createObjectURL(new Blob([await guest.text()], { type: 'text/javascript' })));
      const take = module.default({ read, stopwatch, send });
      port.onmessage = ({ data }) => take(data);
    } catch (error) {
      send({ failure: String(error) });
    }
  };
}

addEventListener('message', ({ source, data, ports }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([`(${serve})()`], { type: 'text/javascript' })));
  worker.postMessage(data, ports);
});
