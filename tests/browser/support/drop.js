// Drops files on the page.
import { drawn } from "./session.js";

export const drop = (page, name, text) => dropAll(page, { [name]: text });

/** Each content is a text or a buffer. */
export async function dropAll(page, contents) {
  const plain = Object.entries(contents).map(([name, it]) => [name, typeof it === "string" ? it : [...it]]);
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, it] of files) transfer.items.add(new File([Array.isArray(it) ? Uint8Array.from(it) : it], name));
    return transfer;
  }, plain);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await drawn(page);
}
