// What the page has to say. Each source has one place, which its next message replaces.
import { signal } from "@preact/signals";

export type Source = "viewer" | "generator" | "opening" | "files" | "storage" | "sharing" | "release";

export interface Message {
  text: string;
  /** An error, by default. */
  look?: "error" | "warning" | "note";
  /** Ways on, by their labels. */
  actions?: Record<string, () => void>;
  /** Text to copy by hand. */
  copyable?: string;
}

const NOTICE_MS = 4000;

export const messages = signal<Partial<Record<Source, Message>>>({});
/** A passing word over the status line. */
export const notice = signal<string>();
let noticeTimer: ReturnType<typeof setTimeout> | undefined;

export function say(source: Source, message: Message | undefined): void {
  if (message || messages.peek()[source]) messages.value = { ...messages.peek(), [source]: message };
}

export function mention(text: string): void {
  clearTimeout(noticeTimer);
  notice.value = text;
  noticeTimer = setTimeout(() => (notice.value = undefined), NOTICE_MS);
}
