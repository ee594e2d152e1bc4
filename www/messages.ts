// Errors and warnings, over the top of the view. Each source has one place, which its next message replaces.
import type { Warning } from "frontage";
import { inSentence } from "./words.ts";
import { button, byId, element } from "./dom.ts";

type Source = "viewer" | "document" | "warnings";

export interface WayOn {
  label: string;
  take: () => void;
}

const shown = new Map<Source, HTMLElement>();

export function showError(source: Source, text: string, ...ways: WayOn[]): void {
  const buttons = ways.map(({ label, take }) => button(label, take));
  show(source, element("div", { className: "card message error", role: "alert" }, element("p", {}, text), ...buttons));
}

export function showWarnings(warnings: Warning[]): void {
  const texts = [...new Set(warnings.map(({ message }) => inSentence(message)))];
  if (texts.length === 0) return clearMessage("warnings");
  const summary = element("summary", {}, texts.length === 1 ? "1 warning" : `${texts.length} warnings`);
  const list = element("ul", {}, ...texts.map((text) => element("li", {}, text)));
  const open = shown.get("warnings")?.hasAttribute("open") ?? texts.length === 1;
  show("warnings", element("details", { className: "card message warning", open }, summary, list));
}

export function clearMessage(source: Source): void {
  shown.get(source)?.remove();
  shown.delete(source);
}

function show(source: Source, message: HTMLElement): void {
  // A live region would read the same words out again.
  if (shown.get(source)?.textContent === message.textContent) return;
  clearMessage(source);
  shown.set(source, byId("messages").appendChild(message));
}
