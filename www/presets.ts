// What the page offers to start from; it opens on the first. `npm run thumbnails` renders their pictures.
import type { Document } from "frontage";

export interface Preset {
  /** Names its picture in thumbnails/. */
  id: string;
  name: string;
  doc: Document;
}

// prettier-ignore
export const PRESETS: [Preset, ...Preset[]] = [
  {
    id: "old-town",
    name: "Old town",
    doc: {
      blocks: [{
        name: "Old town", seed: "chapel",
        outline: [[0, 14], [26, 0], [70, 3], [96, 20], [92, 52], [60, 70], [22, 64], [4, 44]],
      }],
    },
  },
  {
    id: "village",
    name: "Village",
    doc: { towns: [{ name: "Village", seed: "a", center: [0, 0], radius: 125 }] },
  },
  {
    id: "walled-town",
    name: "Walled town",
    doc: { towns: [{ name: "Walled town", seed: 2, center: [0, 0], radius: 240, wall: true }] },
  },
  {
    id: "hill-town",
    name: "Hill town",
    doc: {
      terrain: { relief: { seed: "tor", height: 70, size: 500 } },
      towns: [{ name: "Hill town", seed: "tor", radius: 190, wall: true }],
    },
  },
  {
    id: "harbour-town",
    name: "Harbour town",
    doc: {
      terrain: { relief: { seed: "cove", height: 90, size: 500 }, setting: { kind: "coast", seed: "cove", radius: 150 } },
      towns: [{ name: "Harbour town", seed: "cove", radius: 150, density: 0.8 }],
    },
  },
  {
    id: "river-town",
    name: "River town",
    doc: {
      terrain: { relief: { seed: "ford", height: 35, size: 500 }, setting: { kind: "river", seed: "ford", radius: 190 } },
      towns: [{ name: "River town", seed: "ford", radius: 190, wall: true, density: 0.6 }],
    },
  },
  {
    id: "modern-quarter",
    name: "Modern quarter",
    doc: { towns: [{ name: "Modern quarter", theme: "modern", seed: "exchange", center: [0, 0], radius: 320 }] },
  },
  {
    id: "suburb",
    name: "Suburb",
    doc: { towns: [{ name: "Suburb", theme: "suburb", seed: "laburnum", center: [0, 0], radius: 230 }] },
  },
  {
    id: "hill-village",
    name: "Village by the sea",
    doc: {
      terrain: { relief: { seed: "cala", height: 90, size: 450 }, setting: { kind: "coast", seed: "cala", radius: 130 } },
      towns: [{ name: "Village by the sea", theme: "mediterranean", seed: "cala", radius: 130 }],
    },
  },
  {
    id: "hillside-street",
    name: "Hillside street",
    doc: {
      terrain: { relief: { seed: "brae", height: 60, size: 400 } },
      blocks: [
        { name: "North side", seed: "wynd", outline: [[-55, 5], [0, 5], [52, 12], [48, 44], [-55, 38]] },
        { name: "South side", seed: "close", outline: [[-55, -38], [56, -30], [53, 2], [1, -5], [-55, -5]] },
      ],
    },
  },
  {
    id: "grid-town",
    name: "Grid town",
    doc: { towns: [{ name: "Grid town", seed: "bastide", center: [0, 0], radius: 240, pattern: "grid" }] },
  },
  {
    id: "market-square",
    name: "Market square",
    doc: {
      blocks: [
        { name: "West side", seed: "cooper", outline: [[-62, -22], [-26, -26], [-26, 26], [-58, 26]] },
        { name: "North side", seed: "linden", outline: [[-56, 36], [54, 36], [48, 72], [-48, 70]] },
        { name: "East side", seed: "saffron", outline: [[26, -14], [60, -10], [56, 26], [26, 26]] },
      ],
      buildings: [{ name: "Guildhall", kind: "guildhall", seed: "market", at: [0, 8] }],
    },
  },
  {
    id: "courtyard",
    name: "Courtyard",
    doc: {
      blocks: [{
        name: "Courtyard", seed: "mason", method: "perimeter", lotDepthOffset: [14, 16],
        outline: [[0, 0], [84, 0], [84, 60], [0, 60]],
        buildingRules: [
          { chance: 4, kind: "townhouse", style: "brick", storeys: [3, 4] },
          { chance: 2, kind: "townhouse", style: "plaster", storeys: [3, 4] },
          { chance: 1, kind: "shop", style: "brick", storeys: [2, 3] },
        ],
      }],
    },
  },
  {
    id: "elbow",
    name: "Elbow",
    doc: {
      blocks: [{
        name: "Elbow", seed: "cobble", overallInset: 2.5,
        outline: [[0, 0], [92, 0], [92, 80], [52, 80], [52, 40], [0, 40]],
      }],
    },
  },
  {
    id: "hamlet",
    name: "Hamlet",
    doc: {
      blocks: [{
        name: "Hamlet", seed: "meadow", interpolation: "spline", method: "perimeter",
        lotWidth: [13, 18], lotDepthOffset: [18, 20], defaultEdgeInset: 2,
        outline: [[0, 22], [20, 0], [56, 6], [94, 0], [112, 26], [90, 56], [54, 64], [18, 52]],
        buildingRules: [
          { chance: 6, kind: "cottage" },
          { chance: 1, kind: "smithy" },
          { chance: 1, kind: "bakery", style: "timber" },
        ],
      }],
      view: { hour: 9 },
    },
  },
  {
    id: "dusk",
    name: "Lamplight",
    doc: {
      blocks: [{ name: "Three corners", seed: "lantern", outline: [[0, 0], [96, 0], [30, 66]] }],
      view: { hour: 19.25 },
    },
  },
  {
    id: "inn",
    name: "Inside an inn",
    doc: { buildings: [{ name: "The Heron", kind: "inn", seed: "harbour" }], view: { floor: 0 } },
  },
];
