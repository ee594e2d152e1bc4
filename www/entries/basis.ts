// What a block carries through a change, so that its houses depend on its settings and not on the way to them.
//
// A block that was drawn in the page has `seedsBySide`, and needs nothing more. Any other keeps the houses that it
// came with: its `basis` records how to get back to that first state, which later changes never alter.
import type { BlockInput } from "frontage";
import { inFull, isSameValue, themeOf, usualValue } from "./themes.ts";

type Options = Record<string, unknown>;

/** The first state follows the seed, so that a new seed alone gives what it would in any other document. */
const NOT_OF_THE_BASIS = ["seed", "basis", "id", "name", "hidden", "extras", "library"];

/** `after`, with the `basis` that leads back to the same first state as that of `before`, and `kept` only for locks. */
export function withBasis(before: BlockInput, after: BlockInput): BlockInput {
  const hasLocks = after.edits?.some(({ locked }) => locked) ?? false;
  const next = { ...after, kept: hasLocks ? after.kept : undefined };
  if (after.seedsBySide) return next;

  const first = firstState(before, after);
  const basis = differences(first, next);
  const changed = Object.keys(basis).filter((name) => name !== "kept" || hasLocks);
  return changed.length > 0 ? { ...next, basis } : { ...next, kept: first.kept ?? undefined, basis: undefined };
}

/** Like the seed, the theme changes the first state too, and with it all that was left to the theme or changes with it. */
function firstState(before: BlockInput, after: BlockInput): BlockInput {
  const first = { ...before, ...before.basis };
  if (isSameValue(before.theme, after.theme) || Object.hasOwn(before.basis ?? {}, "theme")) return first;
  const given = Object.entries(first).filter(([name, value]) => !isSameValue(value, leftOut(first, name, value)));
  const following = Object.entries(after).filter(
    ([name]) => !["kept", "basis"].includes(name) && !Object.hasOwn(before.basis ?? {}, name),
  );
  return { outline: first.outline, ...Object.fromEntries([...given, ...following]), theme: after.theme };
}

/** How a `basis` says that an option was left out. `sample` is any value that the option has had. */
function leftOut(block: BlockInput, name: string, sample: unknown): unknown {
  return usualValue(themeOf(block), "blocks", name) ?? (Array.isArray(sample) ? [] : name === "zoning" ? {} : null);
}

/** The values of `first` that `next` does not have. An option that was left out is given as its default. */
function differences(first: BlockInput, next: BlockInput): Options {
  const was: Options = { ...inFull("blocks", first) };
  const is: Options = { ...inFull("blocks", next) };
  const names = Object.keys({ ...was, ...is }).filter((name) => !NOT_OF_THE_BASIS.includes(name));
  const changed = names.sort().flatMap((name): [string, unknown][] => {
    const sample = was[name] ?? is[name];
    const earlier = was[name] === undefined ? leftOut(first, name, sample) : was[name];
    const later = is[name] === undefined ? leftOut(next, name, sample) : is[name];
    return earlier === later || JSON.stringify(earlier) === JSON.stringify(later) ? [] : [[name, earlier]];
  });
  return Object.fromEntries(changed);
}
