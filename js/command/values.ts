// Readers for the values of flags. Limits and choices are left to the core, which declares them.
import { InvalidArgumentError } from "commander";

const MOST_SEEDS = 100_000;
const SMALLEST_TILE = 10;

function refuse(expected: string): never {
  throw new InvalidArgumentError(expected);
}

export const words = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").map((word) => word.trim()),
];

export function number(text: string): number {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : refuse("It must be a number.");
}

export const numbers = (length: number) => (text: string) =>
  words(text).length === length
    ? words(text).map(number)
    : refuse(`It must be ${length} numbers, with commas between.`);

export function box(text: string): number[][] {
  const edges = numbers(4)(text);
  return [edges.slice(0, 2), edges.slice(2)];
}

export function webTile(text: string): number[] {
  const parts = /^(\d+)[/,-](\d+)[/,-](\d+)$/.exec(text);
  return parts?.slice(1).map(Number) ?? refuse("It must be a zoom, x and y, as in 13/4023/2553.");
}

export function count(text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse("It must be a whole number from 1.");
}

export function metres(text: string): number {
  return count(text) >= SMALLEST_TILE ? count(text) : refuse(`It must be at least ${SMALLEST_TILE}.`);
}

export function oneSeed(text: string): string {
  return /^\d+\.\.\d+$/.test(text) ? refuse("A range goes in --seeds.") : text;
}

export function seedRange(text: string): string[] {
  const [from = NaN, to = NaN] = /^(\d{1,15})(?:\.\.|-)(\d{1,15})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(from <= to)) refuse("It must be two whole numbers, the lower first, as in 1..20.");
  if (to - from >= MOST_SEEDS) refuse(`A batch has at most ${MOST_SEEDS} seeds.`);
  return Array.from({ length: to - from + 1 }, (_, i) => String(from + i));
}

export function part(text: string): [number, number] {
  const [which = NaN, of = NaN] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  return which >= 1 && which <= of ? [which, of] : refuse("It must be a share from 1/8 to 8/8, or the like.");
}

/** Adds to those of the same flag before it. */
export function kindForTag(text: string, earlier: Record<string, string> | undefined): Record<string, string> {
  const [, tag, kind] = /^(.+)=(\w+)$/.exec(text) ?? [];
  if (!tag || !kind) throw new InvalidArgumentError("It must be a tag and a kind, as in hospital=office.");
  return { ...earlier, [tag]: kind };
}
