// Between the linear light of glTF and the sRGB bytes of scenes.
export function toSrgbByte(linear: number): number {
  const value = Math.min(Math.max(linear, 0), 1);
  return Math.round(255 * (value < 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055));
}

export function toLinear(byte: number): number {
  const value = byte / 255;
  return value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export function toHex(linear: readonly number[]): string {
  const digits = linear.slice(0, 3).map((channel) => toSrgbByte(channel).toString(16).padStart(2, "0"));
  return `#${digits.join("")}`;
}

export function fromHex(hex: string): [number, number, number] {
  const channel = (at: number) => toLinear(parseInt(hex.slice(at, at + 2), 16));
  return [channel(1), channel(3), channel(5)];
}
