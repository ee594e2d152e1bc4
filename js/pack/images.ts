// Checks an image file, without decoding it.
import { ImageUtils } from "@gltf-transform/core";
import { EXTTextureWebP } from "@gltf-transform/extensions";
import type { AssetImage } from "../assets.js";
import { checkLimit, PACK_LIMITS, refusal, refusalFor } from "./limits.js";
import { fingerprint, isMesh } from "./names.js";

export const [PNG, JPEG, WEBP] = ["image/png", "image/jpeg", "image/webp"];

/** By media type. Browsers draw the top of a file that is cut short, and other programs refuse it. */
const IS_WHOLE: Record<string, (bytes: Uint8Array) => boolean> = {
  [PNG]: (bytes) => lastPlaceOf(bytes, [0x49, 0x45, 0x4e, 0x44, 0xae]) > 0,
  [JPEG]: (bytes) => lastPlaceOf(bytes, [0xff, 0xd9]) > lastPlaceOf(bytes, [0xff, 0xda]),
  [WEBP]: (bytes) => new DataView(bytes.buffer).getUint32(4, true) + 8 <= bytes.length,
};

/** The image has bytes of its own, so that it can be transferred. `name` is its file, or the GLB that holds it. */
export function readImage(name: string, content: Uint8Array): { image: AssetImage; pixels: number } {
  const is = isMesh(name) ? "has a texture that is" : "is";
  EXTTextureWebP.register();
  const bytes = new Uint8Array(content);
  try {
    const mediaType = ImageUtils.getMimeType(bytes) ?? "";
    const isWhole = IS_WHOLE[mediaType];
    if (!isWhole) throw refusal(name, `${is} no PNG, JPEG or WebP image`);
    const [width = 0, height = 0] = ImageUtils.getSize(bytes, mediaType) ?? [];
    checkLimit(name, is, Math.max(width, height), "pixels across", PACK_LIMITS.imageSide);
    if (width * height === 0 || !isWhole(bytes)) throw refusal(name, `${is} cut short`);
    return { image: { id: fingerprint(bytes), mediaType, bytes }, pixels: width * height };
  } catch (cause) {
    throw refusalFor(name, `${is} a broken image`, cause);
  }
}

function lastPlaceOf(bytes: Uint8Array, marker: number[]): number {
  return bytes.findLastIndex((first, at) => first === marker[0] && marker.every((byte, i) => bytes[at + i] === byte));
}
