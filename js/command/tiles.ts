// The squares of a grid that hold something. Each entry, and each block of a town, falls whole in one of them.
import {
  buildScene,
  exportHeights,
  generateTown,
  type Document,
  type Point,
  type Position,
  type Town,
} from "../index.js";
import { Refusal } from "./errors.js";
import type { Placed } from "./tileset.js";

export interface Tile {
  /** Such as `e0n2` or `w1s1`: the squares east and north of the origin count from 0, and the others from 1. */
  name: string;
  within: [Point, Point];
}

export interface TileIndex extends Pick<Document, "geo" | "credit"> {
  origin: Point;
  tileSize: number;
  tiles: Tile[];
  /** Whether one more tile holds all the land outside these. */
  hasHorizon: boolean;
  /** For an index of 3D Tiles, if one is wanted. */
  placed?: Placed[];
}

const MOST_TILES = 20_000;
/** Metres that a town's ground may reach past the lines that describe it. */
const VERGE = 150;

/** From south to north, and from west to east. */
export function tilesOf(document: Document, size: number, origin: Point): Tile[] {
  const cellOf = ([x = 0, y = 0]: Position): Point => [step(x, origin[0], size), step(y, origin[1], size)];
  const tileAt = ([column, row]: Point): Tile => ({
    name: (column < 0 ? `w${-column}` : `e${column}`) + (row < 0 ? `s${-row}` : `n${row}`),
    within: [
      [origin[0] + column * size, origin[1] + row * size],
      [origin[0] + (column + 1) * size, origin[1] + (row + 1) * size],
    ],
  });

  const { terrain } = document;
  const towns = shown(document.towns).map((town) => generateTown({ ...town, terrain: terrain ?? town.terrain }));
  const anchors = [document, ...towns].flatMap(anchorsOf);
  const tiles = new Map(anchors.map((anchor) => tileAt(cellOf(anchor))).map((tile) => [tile.name, tile]));
  const hasGround = ({ within }: Tile) =>
    Boolean(terrain) || buildScene(document, { only: [{ within }], detail: "massing", origin }).batches.length > 0;

  const extents = towns.map((town) => extentOf(linesOf(town), VERGE));
  if (terrain && anchors.length + towns.length === 0) extents.push(extentOfLand(document));
  for (const [low, high] of extents) {
    const [[west, south], [east, north]] = [cellOf(low), cellOf(high)];
    if ((east - west + 1) * (north - south + 1) > MOST_TILES) {
      throw new Refusal(
        `--tile-size: ${size} m cuts ${towns.length > 0 ? "a town" : "the land"} into over ${MOST_TILES} tiles`,
      );
    }
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        const tile = tileAt([column, row]);
        if (!tiles.has(tile.name) && hasGround(tile)) tiles.set(tile.name, tile);
      }
    }
  }
  return [...tiles.values()].sort(({ within: [a] }, { within: [b] }) => a[1] - b[1] || a[0] - b[0]);
}

/** Of its given heights and its marks, which a heightmap of it describes. */
function extentOfLand(document: Document): [Point, Point] {
  const description = exportHeights(document, { samples: 2 }).files.at(-1)?.bytes;
  return (JSON.parse(new TextDecoder().decode(description)) as Pick<Tile, "within">).within;
}

/** By the very sums that give a tile's edges, since a division may round across one. */
function step(value: number, from: number, size: number): number {
  const nearest = Math.round((value - from) / size);
  return value < from + nearest * size ? nearest - 1 : nearest;
}

const shown = <Entry extends { hidden?: boolean }>(entries?: Entry[]) => entries?.filter(({ hidden }) => !hidden) ?? [];

const linesOf = ({ boundary, streets, wall }: Town): Point[] => [
  ...boundary,
  ...streets.flatMap(({ path }) => path),
  ...(wall?.path ?? []),
];

/** The points by which `within` selects; `Input::anchor` in the core. */
function anchorsOf({ blocks, buildings, rows, sidewalks, brickWalls }: Document): Position[] {
  return [
    ...shown(blocks).map(({ outline }) => middleOf(outline)),
    ...shown(buildings).map(({ footprint, at }) => (footprint ? middleOf(footprint) : (at ?? [0, 0]))),
    ...shown(rows).map(({ houses, street, plot }) => houses?.[0]?.corners[0] ?? street?.[0] ?? plot?.[0]),
    ...shown(sidewalks).map(({ path }) => path[0]),
    ...shown(brickWalls).map(({ path, circle }) => path?.[0] ?? circle?.center),
    // An entry with no geometry must still fall in a tile, where it is refused.
  ].map((anchor) => (anchor?.every(Number.isFinite) ? anchor : []));
}

function middleOf(points: Position[]): Point {
  const [low, high] = extentOf(points, 0);
  return [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];
}

function extentOf(points: Position[], margin: number): [Point, Point] {
  const ends = (axis: number, pick: (a: number, b: number) => number, start: number) =>
    points.reduce((end, point) => pick(end, point[axis] ?? 0), start);
  return [
    [ends(0, Math.min, Infinity) - margin, ends(1, Math.min, Infinity) - margin],
    [ends(0, Math.max, -Infinity) + margin, ends(1, Math.max, -Infinity) + margin],
  ];
}
