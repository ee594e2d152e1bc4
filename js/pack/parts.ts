// Measures the parts that a mesh file holds.
import type { AssetMesh } from "../assets.js";
import type { LibraryPart } from "../core/core.js";
import { refusal } from "./limits.js";
import { stemOf } from "./names.js";
import type { Reader, TopNode } from "./reader.js";
import { minus } from "./vectors.js";

/** The materials of an exported sheet have this before their names. They are white where a part takes a colour. */
export const BUILT_IN_MARK = "frontage.";
/** A file with one of these words in its name is a sheet. */
const SHEET_NAME = /(^|[^a-z])(parts|sheet|kit)([^a-z]|$)/i;
/** So is one with this many top nodes, if there are this many metres between any two, as seen from above. */
const LEAST_IN_SHEET = 3;
const SHEET_GAP = 0.1;
/** Metres along any side of a part, as the core has it. */
const LARGEST = 200;
/** Metres from the pivot to the box of a part, beyond which it was surely left somewhere in an artist's scene. */
const ADRIFT = 3;

/** Each with its name. */
export async function partsIn(file: string, reader: Reader): Promise<[string, LibraryPart][]> {
  const nodes = await reader.topNodes(file);
  const tops = nodes.map(({ name }) => name);
  const [only] = tops;
  if (isSheet(file, nodes)) {
    const twice = tops.find((name, i) => name === "" || tops.indexOf(name) < i);
    if (twice !== undefined) {
      throw refusal(file, `is a sheet, so each top node needs a name of its own, and "${twice}" is none`);
    }
    const parts: [string, LibraryPart][] = [];
    for (const node of tops) parts.push([node, await measuredPart(file, node, reader)]);
    return parts;
  }
  // One object that was exported from a larger scene is still where it lay, and its own origin is the pivot.
  const isLeftBehind =
    only && tops.length === 1 && isAdrift(await reader.mesh(file)) && !isAdrift(await reader.mesh(file, only));
  return [[stemOf(file), await measuredPart(file, isLeftBehind ? only : undefined, reader)]];
}

export async function measuredPart(file: string, node: string | undefined, reader: Reader): Promise<LibraryPart> {
  const mesh = await reader.mesh(file, node);
  const { size, anchor } = mesh;
  const subject = node === undefined ? "" : `"${node}" `;
  if (Math.max(...size) > LARGEST) {
    const reason = `${subject}measures ${size.join(" × ")} m, over the limit of ${LARGEST}; export it in metres`;
    throw refusal(file, reason, "tooLarge");
  }
  if (isAdrift(mesh) && !isOurs(mesh))
    reader.warn("farFromPivot", file, `${subject}lies far from its origin, which is its pivot`);
  return {
    size,
    ...(anchor.some(Boolean) && { anchor }),
    ...(isOurs(mesh) && { tint: true }),
    file,
    ...(node && { node }),
  };
}

/** One that is named so, or whose top nodes are too many and too far apart to be pieces of one thing. */
function isSheet(file: string, tops: TopNode[]): boolean {
  if (SHEET_NAME.test(stemOf(file))) return tops.some(({ name }) => name !== "");
  const lieApart = (a: TopNode, b: TopNode) =>
    [minus(a.min, b.max), minus(b.min, a.max)].some(([x, , z]) => Math.max(x, z) > SHEET_GAP);
  return tops.length >= LEAST_IN_SHEET && tops.every((a, i) => tops.slice(0, i).every((b) => lieApart(a, b)));
}

const isOurs = ({ primitives }: AssetMesh) => primitives.every(({ material }) => material.startsWith(BUILT_IN_MARK));

function isAdrift({ size: [width, height, depth], anchor: [x, y, z] }: AssetMesh): boolean {
  return Math.max(Math.abs(x) - width / 2, y, -y - height, z - depth, -z) > ADRIFT;
}
