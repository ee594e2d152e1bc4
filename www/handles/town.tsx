// Over a town: its boundary and given streets, and its blocks in the colours of their districts.
import type { BlockInput, TownInput } from "frontage";
import { add, subtract, toPoint } from "../editing/geometry.ts";
import { flattened } from "../editing/outline.ts";
import { findEntry, type Entry } from "../entries/index.ts";
import { blocksIn, isTown, townOf } from "../entries/town.ts";
import { postponed } from "../state/document.ts";
import { brush, stroke } from "../tools/painting.ts";
import { closed, Lines, pathData } from "./marks.tsx";

/** More given streets than this, as a map has, would bury the town in lines. */
const MOST_LINES = 400;

export function TownLines({ town: { input } }: { town: Entry<TownInput> }) {
  const [natural, streets = []] = [input.boundary ? undefined : townOf(input)?.boundary, input.streets];
  return (
    <>
      <Lines look="outline open" paths={natural ? [closed(natural)] : []} />
      <Lines
        look="given-streets"
        paths={streets.length > MOST_LINES ? [] : streets.map(({ path }) => path.map(toPoint))}
      />
    </>
  );
}

/** Where a drag that has yet to be applied would put an entry. */
export function PostponedLines({ entry }: { entry: Entry }) {
  const later = postponed.value && findEntry(postponed.value.doc, entry.id);
  const outline = later?.type.outline(later.input);
  if (outline) return <Lines look="selected" paths={[closed(flattened(outline))]} />;
  const now = isTown(entry) ? townOf(entry.input) : undefined;
  const center = later && isTown(later) ? later.input.center : undefined;
  const shift = now && center && subtract(toPoint(center), now.center);
  return shift ? <Lines look="selected" paths={[closed(now.boundary.map((corner) => add(corner, shift)))]} /> : null;
}

export function DistrictColors({ town }: { town: Entry<TownInput> }) {
  const unpainted = blocksIn(town).filter(({ input }) => !stroke.value.has(input));
  const [byId, districts = []] = [
    new Map(unpainted.map(({ input }) => [input.id, input])),
    townOf(town.input)?.districts,
  ];
  const data = (blocks: BlockInput[]) =>
    blocks.map(({ outline }) => pathData(closed(outline.map(toPoint)), 0)).join("");
  const inHand = districts.find(({ name }) => name === brush.value);
  return (
    <g class="districts">
      {districts.map(({ name, color, blocks }) => (
        <path data-district={name} fill={color} d={data(blocks.flatMap((id) => byId.get(id) ?? []))} />
      ))}
      <path class="stroke" fill={inHand?.color ?? "#fff"} d={data([...stroke.value])} />
    </g>
  );
}
