// Drops a file on the page.
import { drawn } from "./session.js";

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await drawn(page);
}
