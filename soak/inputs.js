// A random input for each generator.
import { themes } from "frontage";
import { optionsOf } from "./options.js";
import { siteFor } from "./outlines.js";
import { terrainFor } from "./terrains.js";

const seedOf = (dice) => dice.whole(0, 1e6);
const sometimes = (dice, share, make) => (dice.chance(share) ? make() : {});
const land = (dice, site, size) =>
  sometimes(dice, dice.isWet ? 1 : 0.25, () => ({ terrain: terrainFor(dice, site, size) }));

function models(dice, roles) {
  const model = (i) => ({ ...optionsOf(dice, "Model", 0.1), name: `m${i}`, role: roles?.[i % roles.length] });
  return dice.some(1, 4, model).map((it) => ({ ...it, anchor: undefined }));
}

export function block(dice, size = dice.scaled(8, 140)) {
  const site = siteFor(dice, size);
  const outline = site.ring();
  const zoning = () => sometimes(dice, 0.25, () => ({ zoning: optionsOf(dice, "Zoning", 0.3) }));
  const rule = () => ({
    ...optionsOf(dice, "BuildingRule", 0.4),
    ...zoning(),
    storeys: dice.pick([undefined, 1, [2, 5], 12]),
  });
  const edit = () => ({
    ...optionsOf(dice, "LotEdit", 0.3),
    at: site.point(),
    insets: dice.some(0, 2, () => ({ ...optionsOf(dice, "EdgeInset"), near: site.point() })),
    building: { ...optionsOf(dice, "BuildingInput"), rotation: undefined, detail: undefined },
  });
  return {
    ...optionsOf(dice, "BlockInput", 0.12),
    ...sometimes(dice, 0.25, () => ({ theme: dice.pick(Object.keys(themes())) })),
    ...zoning(),
    ...sometimes(dice, 0.5, () => ({ method: dice.pick(["perimeter", "split"]) })),
    ...sometimes(dice, 0.1, () => ({ holes: [site.patch()] })),
    ...sometimes(dice, 0.05, () => ({ lots: dice.some(1, 5, site.patch) })),
    ...sometimes(dice, 0.15, () => ({ edges: outline.map(() => dice.pick(["street", "street", "closed"])) })),
    ...sometimes(dice, 0.2, () => ({ buildingRules: dice.some(1, 3, rule) })),
    ...sometimes(dice, 0.2, () => ({ edits: dice.some(1, 3, edit) })),
    outline,
    seed: seedOf(dice),
    ...land(dice, site, size),
  };
}

export function building(dice, size = dice.scaled(6, 36)) {
  const { rotation, shape, ...options } = { ...optionsOf(dice, "BuildingInput", 0.35), seed: seedOf(dice) };
  // Drawn as often as other options, these would leave few buildings of the plain sort.
  if (dice.chance(0.6)) for (const name of ["podium", "setBack", "arcade", "passage", "open"]) delete options[name];
  if (dice.chance(0.2)) options.storeyHeights = dice.some(1, 5, () => dice.pick([2.2, 10, dice.between(2.2, 5), 3]));
  const site = siteFor(dice, size);
  if (dice.chance(0.2)) return { ...options, rotation, shape, at: site.point() };
  const footprint = site.ring();
  const walls = () => footprint.map((a, i) => [a, footprint.at(i - 1)]).filter(() => dice.chance(0.35));
  const mass = () => ({
    ...optionsOf(dice, "MassInput", 0.3),
    outline: dice.pick([undefined, site.patch(), site.ring()]),
    from: dice.pick([0, 0, 0, 1]),
    to: dice.pick([undefined, 1, 2, 4]),
  });
  return {
    ...options,
    ...sometimes(dice, 0.3, () => ({ shape })),
    ...sometimes(dice, 0.1, () => ({ holes: [site.patch()] })),
    ...sometimes(dice, 0.5, () => ({ front: walls(), partyWalls: walls() })),
    ...sometimes(dice, 0.1, () => ({ masses: dice.some(1, 4, mass) })),
    footprint,
    ...land(dice, site, size),
  };
}

export function row(dice, size = dice.scaled(10, 120)) {
  const site = siteFor(dice, size);
  let along = 0;
  const house = () => {
    const [width, depth, lean] = [dice.scaled(2, 14), dice.scaled(2, 14), dice.pick([0, 0, dice.between(-1, 1)])];
    const [left, back] = [along + dice.pick([0, -1, 0.001, dice.scaled(0.1, 70)]), dice.pick([0, dice.between(-9, 9)])];
    const corner = ([x, y]) => site.place([left + x - y * lean, back + y + x * lean]);
    along = left + width;
    // prettier-ignore
    return { ...optionsOf(dice, "HouseInput", 0.5), corners: [[0, 0], [width, 0], [width, depth], [0, depth]].map(corner) };
  };
  const forms = [
    () => ({ houses: dice.some(1, 6, house) }),
    () => ({ street: site.path() }),
    () => ({ plot: site.ring() }),
  ];
  return {
    ...optionsOf(dice, "RowInput"),
    ...dice.pick(forms)(),
    ...sometimes(dice, 0.1, () => ({ catalogue: models(dice) })),
    ...sometimes(dice, 0.1, () => ({ templates: models(dice, ["wall", "roof"]) })),
    seed: seedOf(dice),
    ...land(dice, site, size),
  };
}

export function sidewalk(dice, size = dice.scaled(2, 80)) {
  const site = siteFor(dice, size);
  const hilliness = dice.pick([0, 0, 0.5, 20]);
  const path = dice
    .pick([site.path, site.path, site.ring])()
    .map((point) => [...point, dice.between(0, hilliness)]);
  const kit = sometimes(dice, 0.1, () => ({ kit: models(dice, ["rect", "pizza", "cut"]) }));
  return { ...optionsOf(dice, "SidewalkInput"), ...kit, path, seed: seedOf(dice), ...land(dice, site, size) };
}

export function brickWall(dice, size = dice.scaled(0.5, 7)) {
  const site = siteFor(dice, size);
  const removal = () => ({ ...optionsOf(dice, "Removal", 0.4), center: [...site.point(), dice.between(0, 3)] });
  const circle = () => ({ circle: { center: site.point(), radius: size } });
  const forms = [() => ({ path: site.path() }), () => ({ path: site.ring(), closed: true }), circle];
  // A wall of the greatest height is a million bricks, and says no more than a low one.
  const height = dice.chance(0.001) ? 1000 : dice.scaled(0.01, 3);
  const removals = dice.some(0, 2, removal);
  return {
    ...optionsOf(dice, "BrickWallInput", 0.15),
    ...dice.pick(forms)(),
    height,
    removals,
    seed: seedOf(dice),
    ...land(dice, site, size),
  };
}

export function town(dice, size = dice.scaled(60, 420)) {
  const site = siteFor(dice, size);
  const street = () => ({ ...optionsOf(dice, "Street", 0.3), path: dice.pick([site.path, site.path, site.ring])() });
  const { radius, ...options } = optionsOf(dice, "TownInput", 0.3);
  return {
    ...options,
    radius: dice.chance(0.002) ? radius : Math.max(40, size / 2),
    ...sometimes(dice, 0.5, () => ({ boundary: site.ring() })),
    ...sometimes(dice, 0.5, () => ({ streets: dice.some(1, 5, street), radius: undefined })),
    ...sometimes(dice, 0.1, () => ({ squares: dice.some(0, 3, site.point) })),
    seed: seedOf(dice),
    ...land(dice, site, size),
  };
}

/** Land that has water. */
export function wetTerrain(dice, size = dice.scaled(20, 800)) {
  return terrainFor({ ...dice, isWet: true }, siteFor(dice, size), size);
}

/** A town where its setting expects it, as the planner makes one. */
export function townByWater(dice) {
  const [size, site] = [dice.scaled(100, 360), siteFor(dice, 0)];
  const { pattern, density, wall } = optionsOf(dice, "TownInput", 0.7);
  const town = { seed: seedOf(dice), radius: size / 2, center: site.place([0, 0]), pattern, density, wall };
  const { kind } = optionsOf(dice, "Setting");
  const setting = { kind, seed: seedOf(dice), center: town.center, radius: town.radius };
  const relief = dice.chance(0.6) ? { seed: seedOf(dice), height: dice.between(5, 120) } : undefined;
  return { towns: [town], terrain: { setting, relief, horizon: dice.pick([0, 30, 300]) } };
}

/** A box of a site, a larger one round it, and a document to crop. */
export function crop(dice, size = dice.scaled(20, 300)) {
  const site = siteFor(dice, size);
  const blocks = sometimes(dice, 0.3, () => ({ blocks: [{ outline: site.ring() }] }));
  const [middle, half] = [site.point(), dice.scaled(1, size)];
  const box = (reach) => [-reach, reach].map((offset) => middle.map((value) => value + offset));
  return [{ ...blocks, terrain: terrainFor(dice, site, size) }, [box(half), box(half + dice.scaled(1, 600))]];
}

/** One small entry, since its scene costs far more than it does. */
export function document(dice) {
  const makers = {
    blocks: () => block(dice, dice.scaled(8, 40)),
    buildings: () => building(dice, dice.scaled(4, 20)),
    rows: () => row(dice, 25),
    sidewalks: () => sidewalk(dice),
    brickWalls: () => brickWall(dice),
    towns: () => ({ ...town(dice, 60), radius: 40 }),
  };
  const list = dice.chance(0.6) ? dice.pick(["blocks", "buildings"]) : dice.pick(Object.keys(makers));
  const { terrain, ...entry } = makers[list]();
  return dice.chance(0.8) ? { [list]: [entry], terrain } : { [list]: [{ ...entry, terrain }] };
}
