// The address bar, which holds the document.
import { encodeLink, type Document } from "frontage";

/** Browsers refuse a page that rewrites its address many times a second, as a moving slider would. */
const LEAST_INTERVAL_MS = 350;

let lastWritten = -Infinity;
let newest = "";
let writing: Promise<void> | undefined;

export function linkTo(doc: Document): string {
  return new URL(`#${encodeLink(doc)}`, location.href).href;
}

/** Resolves once the address holds this document, or a later one. */
export function writeAddress(doc: Document): Promise<void> {
  newest = linkTo(doc);
  const replaced = location.href;
  return (writing ??= new Promise((done) => {
    setTimeout(
      () => {
        // A link entered meanwhile is newer still.
        if (location.href === replaced) history.replaceState(null, "", newest);
        lastWritten = performance.now();
        writing = undefined;
        done();
      },
      Math.max(lastWritten + LEAST_INTERVAL_MS - performance.now(), 0),
    );
  }));
}
