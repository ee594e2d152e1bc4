// What a block carries through a change, so that its houses depend on its settings and not on the way to them.
//
// A block that was drawn in the page has `seedsBySide`, and needs nothing more. Any other keeps the houses that it
// came with: its `basis` records how to get back to that first state, which later changes never alter.
import type { BlockInput } from "frontage";
import { defaultOf } from "../schema.ts";

type Options = Record<string, unknown>;

/** The first state follows the seed, so that a new seed alone gives what it would in any other document. */
const NOT_OF_THE_BASIS = ["seed", "basis", "id", "name", "hidden", "extras", "library"];

/** `after`, with the `basis` that leads back to the same first state as that of `before`, and `kept` only for locks. */
export function withBasis(before: BlockInput, after: BlockInput): BlockInput {
  const hasLocks = after.edits?.some(({ locked }) => locked) ?? false;
  const next = { ...after, kept: hasLocks ? after.kept : undefined };
  if (after.seedsBySide) return next;

  const first = { ...before, ...before.basis };
  const basis = differences(first, next);
  const changed = Object.keys(basis).filter((name) => name !== "kept" || hasLocks);
  return changed.length > 0 ? { ...next, basis } : { ...next, kept: first.kept ?? undefined, basis: undefined };
}

/** The values of `first` that `next` does not have. An option that was left out is given as its default. */
function differences(first: object, next: object): Options {
  const [was, is] = [first as Options, next as Options];
  const names = Object.keys({ ...was, ...is }).filter((name) => !NOT_OF_THE_BASIS.includes(name));
  const changed = names.sort().flatMap((name): [string, unknown][] => {
    const usual = defaultOf("BlockInput", name) ?? (Array.isArray(was[name] ?? is[name]) ? [] : null);
    const [earlier, later] = [was[name], is[name]].map((value) => (value === undefined ? usual : value));
    return earlier === later || JSON.stringify(earlier) === JSON.stringify(later) ? [] : [[name, earlier]];
  });
  return Object.fromEntries(changed);
}
