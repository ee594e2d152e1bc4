// A construction as a looping GIF.
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { draw } from "./studio.js";

const SIZE = { width: 560, height: 315 };
/** Milliseconds: each frame, and the last. */
const DELAYS = [160, 1800];
const COLORS = 255;

export async function film(session, { frames, ...scene }) {
  const { page } = await session.newPage({ viewport: SIZE });
  await page.goto(session.emptyUrl);
  await page.evaluate(draw, scene);
  const pictures = [];
  for (let frame = 0; frame <= frames; frame++) {
    await page.evaluate(
      (progress) => (globalThis.viewer.setProgress(progress), globalThis.viewer.drawn()),
      frame / frames,
    );
    pictures.push(new Uint8Array(PNG.sync.read(await page.screenshot()).data));
  }
  await page.close();

  const samples = new Uint8Array(Buffer.concat([pictures[frames >> 1], pictures[frames]]));
  const [gif, palette] = [gifenc.GIFEncoder(), gifenc.quantize(samples, COLORS)];
  const indexed = pictures.map((picture) => gifenc.applyPalette(picture, palette));
  indexed.forEach((pixels, frame) => {
    // What has not changed is left clear, which makes the file several times smaller.
    const changes = pixels.map((color, at) => (indexed[frame - 1]?.[at] === color ? COLORS : color));
    const options = {
      transparent: true,
      transparentIndex: COLORS,
      dispose: 1,
      delay: DELAYS[Number(frame === frames)],
    };
    gif.writeFrame(changes, SIZE.width, SIZE.height, { ...options, palette: frame === 0 ? palette : undefined });
  });
  gif.finish();
  return gif.bytes();
}
