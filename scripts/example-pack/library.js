// The example pack's library.json: what its files cannot say.
import { furniture, library, materials, styles } from "frontage";
import { format } from "prettier";

const use = (slot, part, conditions) => ({ slot, use: [part], ...conditions });

const LINER = {
  walls: [{ material: "enamel", colors: ["#f8f6ef", "#f8f6ef", "#bfe6dc", "#fbd0c6", "#fae9ae", "#bfdcf0"] }],
  roofs: [{ material: "seams", colors: ["#4fb3ab", "#5d93c4", "#dfe5e4"] }],
  pitch: [15, 18],
  plinth: 0.4,
  rules: [
    use("window", "porthole", { is: ["small", "gable", "arrowSlit"] }),
    use("window", "porthole", { is: ["casement"], with: ["topStorey"] }),
    use("window", "ribbon", { is: ["casement"] }),
    use("window", "light"),
    use("door", "hatch"),
    use("innerDoor", "hatch"),
    use("doorway", "marquee", { with: ["main"], without: ["gateway"] }),
    use("cornice", "stripes"),
    use("base", "skirt"),
    use("chimney", "funnel"),
  ],
};

const PARTS = {
  porthole: { opening: [0.9, 0.9], sill: 1.15 },
  ribbon: { opening: [1.5, 1.2], sill: 0.95 },
  light: { opening: [1, 1], fit: "stretched" },
  hatch: { fit: "stretched" },
  marquee: { opening: [1, 2.15], fit: "stretched" },
  stripes: { fit: "stretched" },
  skirt: { fit: "stretched" },
  funnel: { fit: "stretched" },
  globeLamp: { fit: "fixed", replaces: ["streetLamp"] },
  palm: { fit: "fixed", replaces: ["tree"] },
  topiary: { fit: "stretched", replaces: ["bush", "woodTreeCrown", "farTreeCrown"] },
  railing: { fit: "stretched", replaces: ["fence"] },
  parasol: { fit: "fixed", replaces: ["well", "washingLine", "cart"] },
  slab: { fit: "stretched", replaces: ["block", "trim", "ridgeTiles", "spar"] },
};

const MATERIALS = {
  enamel: { metres: 2.4, tint: true, replaces: ["plaster", "weatherboard"] },
  seams: { metres: 2, metalness: 0.3, replaces: ["tiles", "pantiles", "slates", "thatch"] },
  terrazzo: { metres: 2, color: "#f3e3d6", replaces: ["flagstones", "floorTiles", "planks"] },
  asphalt: { color: "#7b8791", replaces: ["cobbles"] },
  lawn: { color: "#86c08a", replaces: ["grass"] },
  sand: { color: "#ecdcb4", replaces: ["earth"] },
};

/** Whatever built-in part or material the tables above leave is removed, or painted white. */
export function libraryText() {
  const leftBy = (table, names) =>
    names.filter((name) => !Object.values(table).some((it) => it.replaces?.includes(name)));
  const builtIn = Object.keys(library().parts);
  const parts = { ...PARTS };
  parts.pouffe = { fit: "stretched", replaces: builtIn.filter((name) => furniture().kinds[name]?.solid) };
  const wanted = ["tiledRidge", "vergeTiles", "squarePost"];
  parts.nothing = { members: [], replaces: leftBy(parts, builtIn).filter((name) => !wanted.includes(name)) };
  const white = {
    color: "#f4f2ea",
    replaces: leftBy(MATERIALS, Object.keys(materials())).filter((it) => it !== "water"),
  };
  const asLiner = Object.keys(styles()).map((name) => [name, { extends: "liner" }]);
  const entries = {
    styles: { liner: LINER, ...Object.fromEntries(asLiner) },
    fittings: { thatch: {}, pediment: {}, hoist: {} },
    materials: { ...MATERIALS, white },
    parts,
  };
  return format(JSON.stringify(entries), { parser: "json", printWidth: 120 });
}
