// The two options of a work, in the browser's storage. A work and its autosaved states name theirs by one key.

export const LETTERS = ["A", "B"] as const;
export type Letter = (typeof LETTERS)[number];

export interface KeptOption {
  /** Empty until the user gives one. */
  name: string;
  /** As a draft's. */
  content: string;
}

const PREFIX = "frontage:option:";

const itemOf = (key: string, letter: Letter) => `${PREFIX}${key}:${letter}`;

function readItem(item: string): KeptOption | undefined {
  try {
    const { name, content } = JSON.parse(localStorage.getItem(item) ?? "") as KeptOption;
    return typeof name === "string" && typeof content === "string" ? { name, content } : undefined;
  } catch {
    return undefined;
  }
}

export const readOption = (key: string, letter: Letter): KeptOption | undefined => readItem(itemOf(key, letter));

export const hasOptions = (key: string): boolean => LETTERS.some((letter) => readOption(key, letter));

/** Throws where storage is full or blocked. */
export function writeOption(key: string, letter: Letter, option: KeptOption): void {
  localStorage.setItem(itemOf(key, letter), JSON.stringify(option));
}

export function deleteOptions(key: string, letters: readonly Letter[] = LETTERS): void {
  for (const letter of letters) localStorage.removeItem(itemOf(key, letter));
}

/** Those of every work. */
export function listOptions(): KeptOption[] {
  return Object.keys(localStorage).flatMap((item) => (item.startsWith(PREFIX) && readItem(item)) || []);
}
