// The release that saved some work, against the one that opens it.
import { decodeLink, encodeLink, type Document } from "frontage";

export const thisRelease = (): string | undefined => decodeLink(encodeLink({})).release;

/** What to say of work that another release saved. */
export function releaseNote({ release }: Document): string | undefined {
  const now = thisRelease();
  if (!release || release === now) return undefined;
  return `This was saved by Frontage ${release}, and is opened by ${now}. Its lots and edits are where they were; rooms and looks may differ.`;
}
