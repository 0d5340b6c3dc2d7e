import 'fake-indexeddb/auto';
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, vi } from 'vitest';
import { currentWorkspace, useCurrent } from '../../src/workspace/current.js';
import { App } from '../../src/app/App.js';
import { clearAlert } from '../../src/page/notices.js';
import { fittedPoint, lookOf } from '../looks.js';

// jsdom has no workers, layout or canvas. The real engine runs in this thread, and a canvas keeps what is put on it.
vi.mock('../../src/workspace/worker/client.js', () => import('../page/worker-in-thread.js'));

const BOX = { x: 0, y: 0, left: 0, top: 0, width: 500, height: 120 };
const imageByCanvas = new WeakMap();
const captured = new WeakSet();

vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);
vi.stubGlobal(
  'ImageData',
  class {
    constructor(width, height) {
      Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
    }
  },
);
Object.assign(Element.prototype, {
  getBoundingClientRect: () => BOX,
  setPointerCapture() {
    captured.add(this);
  },
  hasPointerCapture() {
    return captured.has(this);
  },
});
Object.assign(document, { fonts: { status: 'loaded' } });

HTMLCanvasElement.prototype.getContext = function () {
  const pen = { putImageData: (image) => imageByCanvas.set(this, image), measureText: () => ({ width: 0 }) };
  return new Proxy(pen, { get: (target, name) => target[name] ?? (() => {}) });
};

afterEach(() => {
  cleanup();
  currentWorkspace()?.close();
  useCurrent.setState({ workspace: undefined });
  clearAlert();
});

export const user = userEvent.setup();
export const field = (name) => screen.getByRole('spinbutton', { name });
export const results = () => screen.getByRole('region', { name: 'Results' });
export const choose = (name, text) => user.upload(screen.getByLabelText('Open file'), new File([text], name));

let files = 0;

export async function renderWith(text) {
  render(<App />);
  await choose(`test${++files}.terrain`, text);
  await screen.findByRole('region', { name: 'Results' }, { timeout: 20_000 });
}

export function lookAt({ x, y }) {
  const canvas = screen.getByLabelText('Terrain map').querySelector('canvas');
  const { data, width } = imageByCanvas.get(canvas);
  const [across, down] = [x - parseFloat(canvas.style.marginLeft), y - parseFloat(canvas.style.marginTop)];
  if (across < 0 || across >= width) return 'nothing';
  const at = 4 * (Math.floor(down) * width + Math.floor(across));
  return lookOf(data.subarray(at, at + 4));
}

export const pointOf = (size, x, y) => fittedPoint(BOX, size, x, y);
export const onMap = ({ x, y }) => ({
  target: screen.getByLabelText('Terrain map'),
  coords: { clientX: x, clientY: y },
});
