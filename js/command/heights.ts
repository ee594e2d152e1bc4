// Files of heights, put under a document.
import { importHeights, type Document, type HeightImportOptions, type Warning } from "../index.js";
import { inFlags, nameOf, Refusal, type Fault } from "./errors.js";
import { HEIGHT_FLAGS } from "./flags.js";

export interface Read {
  document: Document;
  warnings: Warning[];
}

/** `isFurther` joins the file to those that were read before it. */
export function withHeights(
  { document, warnings }: Read,
  { name, bytes, isFurther }: { name: string; bytes: Uint8Array; isFurther: boolean },
  options: HeightImportOptions,
): Read {
  const worded = (message: string) => `${nameOf(name)}: ${inFlags(message, HEIGHT_FLAGS)}`;
  try {
    const read = importHeights(bytes, { ...options, name, addTo: document, join: isFurther, packed: true });
    const own = read.warnings.map(({ code, message }) => ({ code, message: worded(message) }));
    // An earlier file's gaps may be this one's to fill.
    const earlier = warnings.filter(({ code }) => !isFurther || code !== "partlyCovered");
    return { document: read.document, warnings: [...earlier, ...own] };
  } catch (error) {
    const { name: kind, message, path = "" } = error as Fault;
    if (kind !== "FrontageError") throw error;
    // A fault of the document is told of the document's own file.
    if (path.startsWith("addTo")) throw Object.assign(error as Error, { message: message.replace(/^addTo\.?/, "") });
    throw new Refusal(worded(message.replace(/^(bytes|input): /, "").replace(/^(\w+)[\d[\]]*:/, "`$1`")));
  }
}
