// Whether a key belongs to the focused control, and so is no shortcut.

export function isTyping(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLSelectElement) return key !== "Escape";
  if (!(target instanceof HTMLInputElement) || target.type === "checkbox") return false;
  return target.type === "range" ? /^(Arrow|Page|Home|End)/.test(key) : true;
}
