// Libraries of random parts, rules, materials and furniture.
import { furniture, library } from "frontage";

const SIDES = [0, 0.001, 0.05, 0.4, 0.9, 1.2, 2, 3.1, 9, 200];
const PLACES = [0, -0.2, 0.3, 200, "50%", "100%", "-100%", "100%+0.1", "1000%"];
const SITES = ["wall", "corner", "line", "quiet", "window", "head", "middle", "ranks", "rows", "across", "dining"];

let builtIn;

/** It takes the place of every built-in style, so that any building has its rules. */
export function someLibrary(dice) {
  builtIn ??= { ...library(), names: Object.keys(library().parts), sets: furniture().sets };
  const maybe = (value, chance = 0.3) => (dice.chance(chance) ? value : undefined);
  const side = () => (dice.chance(0.5) ? dice.between(0.3, 3.5) : dice.pick(SIDES));
  const extent = () => maybe(dice.chance(0.3) ? dice.pick(PLACES) : [dice.pick(PLACES), dice.pick(PLACES)], 0.6);
  const mesh = () => ({
    size: [side(), side(), side()],
    fit: maybe(dice.pick(["fixed", "stretched", "repeated"]), 0.7),
    opening: maybe([dice.between(0.1, 3), dice.between(0.1, 3)]),
    sill: maybe(dice.between(0, 3)),
    recessed: dice.chance(0.3),
    replaces: maybe([dice.pick(builtIn.names)]),
  });
  const member = () => ({
    part: dice.pick(["a", "b", "trim", "pane", "lantern", "sashWindow"]),
    ...Object.fromEntries(["x", "y", "z"].map((axis) => [axis, extent()])),
    surface: maybe(dice.pick(["wall", "tin", "glass"])),
    upended: dice.chance(0.1),
  });
  const group = { members: dice.some(0, 3, member), size: maybe([side(), side(), side()]), every: maybe(1.5) };
  const slot = () => dice.pick(dice.chance(0.5) ? ["window", "door", "wall"] : builtIn.slots);
  const part = () => dice.pick(["a", "b", "group", ...builtIn.generators, dice.pick(builtIn.names)]);
  const rule = () => ({ slot: slot(), use: dice.some(0, 2, part), vary: dice.chance(0.3), from: maybe("massing") });
  const rules = dice.some(1, 8, rule);
  const walls = maybe([{ material: "tin" }]);
  const styles = ["brick", "plaster", "stone", "timber", "weatherboard"];
  const step = () => ({ site: dice.pick(SITES), piece: "thing", required: dice.chance(0.3), every: maybe(3) });
  const entries = {
    parts: { a: mesh(), b: mesh(), group },
    materials: { tin: { metres: dice.pick([0.01, 1, 1000]), replaces: maybe(["plain"]) } },
    styles: Object.fromEntries(styles.map((name) => [name, { extends: name, rules, walls }])),
    furniture: {
      thing: { part: "a", size: dice.some(3, 3, () => dice.pick([0.01, 0.5, 1, 10])), loose: dice.chance(0.2) },
    },
    recipes: { [dice.pick(["bedroom", "kitchen", dice.pick(builtIn.sets)])]: { steps: dice.some(1, 2, step) } },
  };
  return JSON.parse(JSON.stringify(entries));
}
