import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { Refusal } from '../../../core/refusal.js';
import { drawPosterAround } from '../../../map/poster.js';
import { FRAME_RATE } from './clip-heights.js';
import { painterOf } from './painter.js';
import { surroundOf, type Subject } from './use-subject.js';

const PIXELS = { width: 1280, height: 720 };
const SCALE = 1.25;
const BITRATE = 8_000_000;

/** One frame for each height, however long each takes. Gives undefined if it is cancelled. */
export async function makeClip(
  subject: Subject,
  heights: number[],
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob | undefined> {
  // WebM only where the browser cannot write H.264, which is what slides and phones play.
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { ...PIXELS, bitrate: BITRATE });
  if (!codec) {
    throw new Refusal(
      isSecureContext
        ? 'This browser cannot write video. A recent Chrome, Edge, Firefox or Safari can.'
        : 'A browser writes video only for a page whose address starts with https.',
    );
  }
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const canvas = Object.assign(document.createElement('canvas'), PIXELS);
  const pen = canvas.getContext('2d')!;
  pen.scale(SCALE, SCALE);
  const size = { width: PIXELS.width / SCALE, height: PIXELS.height / SCALE };
  const source = new CanvasSource(canvas, { codec, bitrate: BITRATE });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });

  const painter = await painterOf(subject, SCALE);
  try {
    await output.start();
    for (const [frame, height] of heights.entries()) {
      if (signal.aborted) return undefined;
      if (height !== heights[frame - 1]) {
        drawPosterAround(pen, size, surroundOf(subject, height), (_, viewport) => painter.paint(pen, viewport, height));
      }
      await source.add(frame / FRAME_RATE, 1 / FRAME_RATE);
      onProgress((frame + 1) / heights.length);
      // Lets the page show its progress, and hear Cancel.
      await new Promise((resolve) => setTimeout(resolve));
    }
    await output.finalize();
  } finally {
    painter.dispose?.();
    if (output.state !== 'finalized') await output.cancel();
  }
  return signal.aborted ? undefined : new Blob([output.target.buffer!], { type: format.mimeType });
}
