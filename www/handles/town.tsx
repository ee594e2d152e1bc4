// Over a town: its boundary and given streets, and its blocks in the colours of their districts.
import type { BlockInput, TownInput } from "frontage";
import { subtract, toPoint } from "../editing/geometry.ts";
import { carry, flattened } from "../editing/outline.ts";
import { findEntry, type Entry } from "../entries/index.ts";
import { placeOf } from "../entries/town-paint.ts";
import { isTown, originPoint, townOf } from "../entries/town.ts";
import { doc, postponed } from "../state/document.ts";
import { markedStreet } from "../state/towns.ts";
import { brush, paintable, stroke } from "../tools/painting.ts";
import { closed, Lines, pathData } from "./marks.tsx";

/** More given streets than this, as a map has, would bury the town in lines. */
const MOST_LINES = 400;

export function TownLines({ town: { input } }: { town: Entry<TownInput> }) {
  const [natural, streets = []] = [input.boundary ? undefined : townOf(input)?.boundary, input.streets];
  const name = markedStreet.value;
  const marked = name === undefined ? [] : (townOf(input)?.streets.filter((street) => street.name === name) ?? []);
  return (
    <>
      <Lines look="outline open" paths={natural ? [closed(natural)] : []} />
      <Lines
        look="given-streets"
        paths={streets.length > MOST_LINES ? [] : streets.map(({ path }) => path.map(toPoint))}
      />
      <Lines look="selected" paths={marked.map(({ path }) => path)} />
    </>
  );
}

/** Where a drag that has yet to be applied would put an entry. */
export function PostponedLines({ entry }: { entry: Entry }) {
  const later = postponed.value && findEntry(postponed.value.doc, entry.id);
  const outline = later?.type.outline(later.input);
  if (outline) return <Lines look="selected" paths={[closed(flattened(outline))]} />;
  if (!later || !isTown(later) || !isTown(entry)) return null;
  const pivot = originPoint(entry.input);
  const turn = (later.input.rotation ?? 0) - (entry.input.rotation ?? 0);
  const move = carry({ pivot, turn, shift: subtract(originPoint(later.input), pivot) });
  const boundary = townOf(entry.input)?.boundary;
  return <Lines look="selected" paths={boundary ? [closed(boundary.map(move))] : []} />;
}

export function DistrictColors({ town }: { town: Entry<TownInput> }) {
  const districts = townOf(town.input)?.districts ?? [];
  const unpainted = paintable.value.filter((block) => !stroke.value.has(block));
  const byId = new Map(unpainted.map((block) => [placeOf(doc.value, block)?.id, block]));
  const data = (blocks: Entry<BlockInput>[]) =>
    blocks.map(({ input }) => pathData(closed(input.outline.map(toPoint)))).join("");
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
