// What is typed into the focused control.

/** Whether a key belongs to the control, and so is no shortcut. */
export function isTyping(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLSelectElement) return key !== "Escape";
  if (!(target instanceof HTMLInputElement) || target.type === "checkbox") return false;
  return target.type === "range" ? /^(Arrow|Page|Home|End)/.test(key) : true;
}

/**
 * A press on a handle would enter a typed number only after its drag had read the document, and the drag would then put
 * the old number back. Called as the press is captured, this lets the handles be drawn again before they get it.
 */
export function enterTypedNumber(): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "number") field.blur();
}
