// The tools over the view, and the status line.
import { byId } from "./dom.ts";
import { iconButton } from "./icons.ts";
import { switchTheme } from "./theme.ts";

const NOTICE_MS = 3000;

let hint = "";
let notice: number | undefined;

/** What the user can do next. */
export function showHint(text: string): void {
  hint = text;
  if (notice === undefined) byId("status").textContent = text;
}

function showNotice(text: string): void {
  clearTimeout(notice);
  byId("status").textContent = text;
  notice = setTimeout(() => {
    notice = undefined;
    showHint(hint);
  }, NOTICE_MS);
}

export interface Tools {
  frame: () => void;
  selectNext: () => void;
  link: () => string;
}

export function createToolbar({ frame, selectNext, link }: Tools): void {
  const copyLink = async () => {
    try {
      await navigator.clipboard.writeText(link());
      showNotice("Link copied.");
    } catch {
      showNotice("The link could not be copied. It is in the address bar.");
    }
  };
  byId("toolbar").append(
    iconButton("next", "Select the next building", selectNext),
    iconButton("frame", "Frame the view", frame),
    iconButton("link", "Copy link", () => void copyLink()),
    iconButton("theme", "Switch between light and dark", switchTheme),
  );
}
