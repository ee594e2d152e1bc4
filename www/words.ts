// Names and figures as people read them.

/** "forceBakeAll" as "Force bake all". */
export function inWords(name: string): string {
  const spaced = name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export function wholeNumber(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function floorName(floor: number): string {
  return floor === 0 ? "Ground floor" : `Floor ${floor}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A message of the core without the address of the panel's own entry: "blocks[0].lotWidth: …" as "Lot width: …". */
export function inSentence(message: string): string {
  const text = message.replace(/^(?:\w+\[0\]|alone)(?:\.|: )/, "").replace(/^[a-zA-Z]+(?=: )|^[a-z]/, inWords);
  return text.endsWith(".") ? text : `${text}.`;
}
