// Rewrites the pixels of an image. The codecs are loaded only when one needs it.
import type { AssetImage } from "../assets.js";
import { JPEG, PNG } from "./images.js";
import { refusalFor } from "./limits.js";

/** Of 9. Higher ones take several times as long over grainy textures, for a few per cent. */
const EFFORT = 1;

type Rgb = [red: number, green: number, blue: number];

interface Pixels {
  width: number;
  height: number;
  /** Three bytes for each, top row first. */
  data: Uint8Array;
}

/** A PNG file with each pixel changed. Nothing for a WebP file, or a PNG of under eight bits. */
export async function recolored(
  name: string,
  image: AssetImage,
  change: (pixel: Rgb) => Rgb,
): Promise<Uint8Array | undefined> {
  const pixels = await decoded(image).catch((cause: unknown) => {
    throw refusalFor(name, "is a broken image", cause);
  });
  if (!pixels) return undefined;
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 3) {
    [data[at], data[at + 1], data[at + 2]] = change([data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0]);
  }
  return pngOf(pixels);
}

export async function pngOf(pixels: Pixels): Promise<Uint8Array> {
  const { encode } = await import("fast-png");
  return encode({ ...pixels, channels: 3 }, { zlib: { level: EFFORT } });
}

async function decoded({ mediaType, bytes }: AssetImage): Promise<Pixels | undefined> {
  if (mediaType === JPEG) {
    const { default: jpeg } = await import("jpeg-js");
    return jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false, maxMemoryUsageInMB: 2048 });
  }
  if (mediaType !== PNG) return undefined;
  const { decode, convertIndexedToRgb } = await import("fast-png");
  const png = decode(bytes);
  if (png.depth < 8 && !png.palette) return undefined;
  const { width, height } = png;
  const values = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = values.length / (width * height);
  const shift = png.depth === 16 ? 8 : 0;
  // A grey pixel has one value for all three colours.
  const valueAt = (i: number) => values[Math.floor(i / 3) * channels + (channels < 3 ? 0 : i % 3)] ?? 0;
  return { width, height, data: new Uint8Array(3 * width * height).map((_, i) => valueAt(i) >> shift) };
}
