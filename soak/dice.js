// Seeded choices, so that a case is made again from its number alone.
import { createHash } from "node:crypto";

export function diceFor(name) {
  let [bytes, used] = [Buffer.from(name), Infinity];
  const unit = () => {
    if (used >= bytes.length) [bytes, used] = [createHash("sha512").update(bytes).digest(), 0];
    return bytes.readUInt32LE((used += 4) - 4) / 2 ** 32;
  };
  const between = (low, high) => low + (high - low) * unit();
  const whole = (low, high) => Math.floor(between(low, high + 1));
  return {
    between,
    whole,
    /** As likely between 1 and 10 as between 10 and 100. */
    scaled: (low, high) => low * (high / low) ** unit(),
    chance: (share) => unit() < share,
    pick: (items) => items[whole(0, items.length - 1)],
    some: (low, high, make) => Array.from({ length: whole(low, high) }, (_, index) => make(index)),
  };
}
