// Links, on the clipboard.
import { filesOf } from "../entries/library-files.ts";
import { library } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { wholeNumber } from "../words.ts";
import { linkTo, LONGEST_LINK } from "./address.ts";
import { saveFile, wholeDocument } from "./files.ts";

/** Characters: the most that a message holds in some chat programs, such as Discord. */
const LONGEST_IN_CHAT = 2000;

export function currentLink(readOnly: boolean): string {
  const whole = wholeDocument();
  return linkTo({ ...whole, view: { ...whole.view, readOnly } });
}

export function copyLink(): void {
  const link = currentLink(false);
  if (!fits(link)) return;
  const lack = filesOf(library.value).length > 0 ? " Others see stand-ins until they drop your files on it." : "";
  void copy(link, `Link copied. It holds every edit, and this view.${lack}`);
  if (link.length <= LONGEST_IN_CHAT) return;
  const text =
    `This link takes ${wholeNumber(link.length)} characters, and chat programs may cut those over ` +
    `${wholeNumber(LONGEST_IN_CHAT)} short. A file always arrives whole.`;
  say("sharing", { text, look: "warning", actions: { "Save as a file": saveFile } });
}

export function copyEmbedCode(): void {
  const link = currentLink(true);
  const frame = Object.assign(document.createElement("iframe"), { title: "Frontage", width: "800", height: "500" });
  frame.setAttribute("src", link);
  if (fits(link)) void copy(frame.outerHTML, "Copied an iframe that shows this view, read-only.");
}

function fits(link: string): boolean {
  const text =
    `This plan is too long for a link: it takes ${wholeNumber(link.length)} characters, and mail and chat programs ` +
    `may cut those over ${wholeNumber(LONGEST_LINK)} short. Send it as a file instead.`;
  const isShort = link.length <= LONGEST_LINK;
  say("sharing", isShort ? undefined : { text, actions: { "Save as a file": saveFile } });
  return isShort;
}

async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    mention(confirmation);
  } catch {
    say("sharing", { text: "The browser keeps its clipboard from this page. Copy this by hand:", copyable: text });
  }
}
