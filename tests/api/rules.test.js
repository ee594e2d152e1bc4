// Rules, slots and assemblies: what fills the outside of a building.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { buildParts, buildScene, library, planBuilding, styles } from "frontage";
import { instancesOf, isUnscaled, namesIn } from "./support/instances.js";

await init();

// prettier-ignore
const FOOTPRINT = [[0, 0], [13, 0], [13, 9], [0, 9]];
const HOUSE = { kind: "townhouse", seed: 4, storeys: 3, roof: "hip", attic: false, footprint: FOOTPRINT };
const house = (style, parts, detail) =>
  buildScene({ library: { parts }, buildings: [{ ...HOUSE, front: [FOOTPRINT.slice(0, 2)], style }] }, { detail });
const ruled = (rules, parts, detail) => house({ rules }, parts, detail);
const PLATE = { size: [1, 1, 0.1], fit: "stretched" };
// prettier-ignore
const BLOCK = { outline: [[0, 0], [90, 0], [90, 55], [0, 60]] };

test("an empty style has no plinth, curtains, lintels or plank door", () => {
  const scene = buildScene({ buildings: [{ ...HOUSE, kind: { rooms: { office: { repeats: true } } }, style: {} }] });
  assert.ok(namesIn(scene).includes("flushDoor"));
  assert.deepEqual(
    namesIn(scene).filter((name) => /rubble|plank|surround/i.test(name)),
    [],
  );
  const plainParts = ({ batches, owners }) => {
    const { ownerRanges } = batches.find((batch) => batch.name === "mergedPlain");
    return ownerRanges.filter((_, index) => index % 2).reduce((all, owner) => [...all, owners[owner].part], []);
  };
  assert.ok(!plainParts(scene).includes("window"));
  assert.ok(plainParts(house({ chances: { curtains: 1 } })).includes("window"));
});

test("a style's short fields say the same as the rules that they are short for", () => {
  const short = house({ lintels: ["keystone"], panes: ["sash"] });
  const long = house({
    lintels: ["beam"],
    rules: [
      { slot: "surround", use: ["keystoneSurround"], without: ["dormer"] },
      { slot: "window", use: ["sashWindow"], is: ["casement", "bay"] },
    ],
  });
  assert.ok(instancesOf(short, "keystoneSurround").length > 10);
  assert.deepEqual(long.batches, short.batches);
});

test("in every style a window is its frame and its surround, and hardly more instances", () => {
  for (const [name, style] of Object.entries(styles())) {
    const chances = { ...style.chances, shutters: 0, flowers: 0, balconies: 0, dormers: 0, streetGable: 0 };
    const building = { ...HOUSE, style: { ...style, chances } };
    const windows = planBuilding(building).floors.flatMap((floor) => floor.windows).length;
    const { batches, owners } = buildScene({ buildings: [building] });
    const instanced = batches.filter((batch) => !batch.ownerRanges).flatMap((batch) => [...batch.owners]);
    const count = instanced.filter((owner) => owners[owner].part === "window").length;
    // A window that fills a bay also has posts or panels between it and the next.
    // The panes of a curtain wall are no instances at all, but faces of the wall.
    const [least, most] = style.windows?.some((sizes) => sizes.bay) ? [0, 4] : [1, 2];
    assert.ok(count >= least * windows && count <= most * windows, `${count} for ${windows} windows in ${name}`);
  }
});

test("the first rule that holds fills a place, by floor, facing and room", () => {
  const rules = [
    { slot: "window", use: ["kitchen"], rooms: ["kitchen"] },
    { slot: "window", use: ["noble"], floors: 1, facing: ["street"] },
    { slot: "window", use: ["other"] },
  ];
  const scene = ruled(rules, { kitchen: PLATE, noble: PLATE, other: PLATE });
  const { floors } = planBuilding({ ...HOUSE, front: [FOOTPRINT.slice(0, 2)], style: {} });
  const kitchens = floors.flatMap((floor) => floor.rooms).filter((room) => room.purpose === "kitchen");
  const windows = floors.flatMap((floor) => floor.windows);
  const [kitchen, noble, other] = ["kitchen", "noble", "other"].map((name) => instancesOf(scene, name));
  assert.equal(kitchen.length, windows.filter(({ room }) => kitchens.some(({ id }) => id === room)).length);
  assert.ok(kitchen.length > 0 && noble.length > 2);
  assert.ok(noble.every(({ owner, front }) => owner.floor === 1 && front.z > 0.99));
  assert.equal(kitchen.length + noble.length + other.length, windows.length);
});

test("a building picks one part by weight, unless the rule varies", () => {
  const rule = { slot: "window", use: ["a", "b", "never"], weights: [3, 1, 0] };
  const parts = { a: PLATE, b: PLATE, never: PLATE };
  const picks = (rule) =>
    Array.from({ length: 40 }, (_, seed) => {
      const buildings = [{ ...HOUSE, seed, style: { rules: [rule] } }];
      return namesIn(buildScene({ library: { parts }, buildings }, { detail: "facades" })).filter((it) => it in parts);
    });
  const alone = picks(rule);
  assert.ok(alone.every((names) => names.length === 1));
  const first = alone.filter(([name]) => name === "a").length;
  assert.ok(first > 22 && first < 38 && !alone.flat().includes("never"), `${first} of 40`);
  assert.ok(picks({ ...rule, vary: true }).filter((names) => names.length === 2).length > 35);
});

test("an empty list leaves a slot empty, and one more rule changes no other", () => {
  const [before, after] = [[], [{ slot: "shutters", use: [] }]].map((rules) =>
    house({ extends: "plaster", chances: { shutters: 1 }, rules }),
  );
  assert.ok(namesIn(before).includes("shutterPair"));
  assert.deepEqual(
    after.batches,
    before.batches.filter((batch) => batch.name !== "shutterPair"),
  );
});

test("a fixed window and a fixed door are never scaled, and the plan has holes of their size", () => {
  const parts = { pane: { size: [1.2, 1.4, 0.2], sill: 0.7 }, leaf: { size: [1.05, 2.3, 0.06] } };
  const style = {
    rules: [
      { slot: "window", use: ["myWindow"] },
      { slot: "door", use: ["leaf"] },
    ],
  };
  const own = { parts: { myWindow: parts.pane, leaf: parts.leaf } };
  for (const detail of ["facades", "exterior", "interior"]) {
    const scene = buildScene({ library: own, buildings: [{ ...HOUSE, style }] }, { detail });
    for (const name of ["myWindow", "leaf"]) {
      const placed = instancesOf(scene, name);
      assert.ok(placed.length > 0 && placed.every(isUnscaled), `${name} as ${detail}`);
    }
  }
  const { floors } = planBuilding({ ...HOUSE, style, library: own });
  const widthOf = ({ polygon: [a, b] }) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  for (const window of floors.flatMap((floor) => floor.windows)) {
    assert.deepEqual([widthOf(window).toFixed(3), window.height, window.sill], ["1.200", 1.4, 0.7]);
  }
  const main = floors[0].doors.find((door) => door.main);
  assert.deepEqual([widthOf(main).toFixed(3), main.height], ["1.050", 2.3]);
});

test("a fixed part that is too large gives way to the next rule, with a warning that names it", () => {
  const rules = ["vast", "small"].map((name) => ({ slot: "window", use: [name] }));
  const scene = ruled(rules, { vast: { size: [1, 9, 0.1] }, small: PLATE });
  assert.deepEqual([instancesOf(scene, "vast").length, instancesOf(scene, "small").length > 10], [0, true]);
  assert.match(scene.warnings.find(({ code }) => code === "partDoesNotFit").message, /"vast"/);
});

test("a fixed wall panel sets the storeys and the bays, and no window lies across two", () => {
  const parts = { panel: { size: [2, 3.2, 0.05] }, light: { size: [2, 3.2, 0.3], anchor: [0, -0.9, 0.05] } };
  Object.assign(parts.light, { opening: [1, 1.5], sill: 0.9 });
  const scene = ruled(
    [
      { slot: "wall", use: ["panel"] },
      { slot: "window", use: ["light"] },
    ],
    parts,
  );
  const onFront = ["panel", "light"].flatMap((name) => instancesOf(scene, name)).filter(({ front }) => front.z > 0.99);
  assert.ok(onFront.every(isUnscaled));
  const upper = onFront.filter(({ owner }) => owner.floor === 1).map(({ box }) => [box.min.x, box.min.y]);
  assert.deepEqual(
    upper.sort(([a], [b]) => a - b).map((corner) => corner.map((metres) => +metres.toFixed(2))),
    [0.5, 2.5, 4.5, 6.5, 8.5, 10.5].map((x) => [x, 3.2]),
  );
});

test("a run holds as many fixed parts as fit, and repeated ones fill it", () => {
  const along = (fit) => {
    const scene = ruled([{ slot: "cornice", use: ["rib"] }], { rib: { size: [1.5, 0.3, 0.2], fit } });
    return instancesOf(scene, "rib").filter(({ front }) => front.z > 0.99);
  };
  assert.deepEqual([along("fixed").length, along("fixed").every(isUnscaled)], [8, true]);
  const widths = along("repeated").map(({ box }) => box.max.x - box.min.x);
  assert.deepEqual([widths.length, widths.reduce((a, b) => a + b).toFixed(2)], [9, "13.00"]);
});

test("an assembly with a size is one instance for each colour, and lies as its members would", () => {
  const members = [
    { part: "trim", x: [-0.1, "100%+0.1"], y: [-0.1, 0], z: [0, 0.1], color: "trim" },
    { part: "trim", x: [-0.1, "100%+0.1"], y: ["100%", "100%+0.2"], z: [0, 0.1], color: "trim" },
  ];
  const window = { size: [1, 1.5, 0.1] };
  const rules = [
    { slot: "window", use: ["window"] },
    { slot: "surround", use: ["frame"] },
  ];
  const [baked, loose] = [{ size: [1, 1.5, 0], members }, { members }].map((frame) => ruled(rules, { window, frame }));
  const ofWindows = (scene, name) => instancesOf(scene, name).filter(({ owner }) => owner.part === "window");
  const [whole, pieces] = [ofWindows(baked, "frame"), ofWindows(loose, "trim")];
  assert.ok(whole.length > 10 && pieces.length === 2 * whole.length);
  whole.forEach(({ box }, index) => {
    const both = pieces[2 * index].box.union(pieces[2 * index + 1].box);
    assert.ok(box.min.distanceTo(both.min) + box.max.distanceTo(both.max) < 1e-3);
  });
});

test("infill is dressed by the same rules, as instances", () => {
  const style = { rules: [{ slot: "window", use: ["plate"] }] };
  // prettier-ignore
  const row = { street: [[0, 0], [70, 0]], spacing: 6, style };
  const scene = buildScene({ library: { parts: { plate: PLATE } }, rows: [row] });
  assert.ok(instancesOf(scene, "plate").filter(({ owner }) => owner.lot === null).length > 4);
});

test("a block's exterior keeps to its budget of instances and draw calls", () => {
  for (const seed of [1, 2, 3]) {
    const { stats, batches } = buildScene({ blocks: [{ ...BLOCK, seed }] });
    assert.ok(stats.instances / stats.buildings < 220 && batches.length <= 120, JSON.stringify(stats));
  }
});

test("every built-in part can be had by itself, and every built-in rule and fitting is a valid one of a caller's", () => {
  const { parts, fittings, rules } = library();
  assert.deepEqual(namesIn(buildParts()).sort(), Object.keys(parts).sort());
  const assemblies = Object.fromEntries(Object.entries(parts).filter(([, part]) => part.members));
  const building = { ...HOUSE, style: { extends: "timber" } };
  const restated = { library: { fittings }, buildings: [{ ...building, style: { extends: "timber", rules } }] };
  assert.deepEqual(buildScene(restated).batches, buildScene({ buildings: [building] }).batches);
  assert.ok(buildScene({ library: { parts: assemblies }, buildings: [building] }).stats.instances > 50);
});

test("the manual names every slot and every trait", () => {
  const manual = readFileSync(new URL("../../docs/parts.md", import.meta.url), "utf8");
  const { slots, traits } = library();
  const words = [...slots, ...traits.filter((name) => !name.includes("."))];
  assert.deepEqual(
    words.filter((word) => !manual.includes(`\`${word}\``)),
    [],
  );
});
