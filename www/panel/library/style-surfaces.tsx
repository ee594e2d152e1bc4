// A style's materials and colours.
import { X } from "lucide-preact";
import { IconButton } from "../../controls/buttons.tsx";
import { ColorList } from "../../controls/colors.tsx";
import { NameChoice } from "../../controls/names.tsx";
import { LONGEST_LIST } from "../../editing/art-style.ts";
import { builtInNames } from "../../entries/built-in.ts";
import { entryIn, namesIn } from "../../entries/library.ts";
import type { WholeStyle } from "../../entries/styles.ts";
import { library } from "../../state/document.ts";
import { ListHeading } from "./heading.tsx";
import type { StyleProps } from "./style-props.ts";

type Surface = WholeStyle["walls"][number];
type ListName = "walls" | "bases" | "roofs" | "chimneys" | "partyWalls" | "flatRoofs";

const WHITE = "#ffffff";

/** A list that has something to say of being empty may be. */
const LISTS: [ListName, title: string, whenEmpty?: string][] = [
  ["walls", "Walls"],
  ["roofs", "Roofs"],
  ["bases", "Bases", "The wall comes down to the ground."],
  ["chimneys", "Chimneys", "Of the wall if that is masonry, or else of brick."],
  ["partyWalls", "Party walls", "Like the other walls."],
  ["flatRoofs", "Flat roofs", "Of lead."],
];

/** What is added first to a list that is not one of walls. */
const FIRST_CHOICES: Partial<Record<ListName, string[]>> = {
  roofs: ["tiles", "slates", "pantiles", "thatch"],
  flatRoofs: ["membrane", "pavers", "grass"],
};

const PAINTS = [
  ["trims", "Trims", "Framing, bands, cornices, sills and lintels."],
  ["frames", "Window frames"],
  ["doors", "Doors"],
  ["shutters", "Shutters"],
] as const;

export function Surfaces(props: StyleProps) {
  return (
    <>
      <p class="help">Each building picks one material and one of its colours. “Only” makes them all alike.</p>
      {LISTS.map(([name, title, whenEmpty]) => (
        <SurfaceList {...props} {...{ name, title, whenEmpty }} />
      ))}
    </>
  );
}

function SurfaceList({
  style,
  base,
  change,
  name,
  title,
  whenEmpty,
}: StyleProps & { name: ListName; title: string; whenEmpty?: string }) {
  const all = style[name];
  const isSame = (a: Surface, b: Surface) => JSON.stringify(a) === JSON.stringify(b);
  // A repeated item is only likelier, so it is shown once and changed as one.
  const distinct = all.filter((surface, i) => all.findIndex((other) => isSame(surface, other)) === i);
  const set = (surfaces: Surface[] | undefined, gesture?: object) => change({ [name]: surfaces }, gesture);
  const [own, builtIn] = [namesIn(library.value, "materials"), builtInNames("materials")];
  const isOwn = (material: string) => entryIn(library.value, "materials", material) !== undefined;
  const add = () => {
    const isNew = (material: string) => !all.some((surface) => surface.material === material);
    const usual = FIRST_CHOICES[name] ?? ["ashlar", "brick", "plaster", "rubble"];
    const material = [...usual, ...own, ...builtIn].find(isNew);
    if (material && all.length < LONGEST_LIST) set([...all, { material, colors: all[0]?.colors ?? ["#d8ccb4"] }]);
  };

  const row = (surface: Surface, i: number) => {
    const { material, colors = [WHITE] } = surface;
    const of = `${title.toLowerCase()}${distinct.length > 1 ? ` ${i + 1}` : ""}`;
    const replace = (to: Surface, gesture?: object) =>
      set(
        all.map((it) => (isSame(it, surface) ? to : it)),
        gesture,
      );
    // An artist's texture has its own colours, which those chosen for one of ours would darken.
    const choose = (to: string) => replace({ material: to, colors: isOwn(to) && !isOwn(material) ? [WHITE] : colors });
    return (
      <div class="surface">
        <div class="row">
          <NameChoice label={`Material of ${of}`} value={material} {...{ own, builtIn, choose }} />
          {(distinct.length > 1 || whenEmpty) && (
            <IconButton icon={X} label={`Remove ${of}`} onClick={() => set(all.filter((it) => !isSame(it, surface)))} />
          )}
        </div>
        <ColorList
          of={of}
          colors={colors}
          change={(colors, gesture) => replace({ material, colors }, gesture)}
          keepOnly={
            distinct.length > 1 || colors.length > 1 ? (color) => set([{ material, colors: [color] }]) : undefined
          }
        />
      </div>
    );
  };
  return (
    <div class="control">
      <ListHeading title={title} value={all} usual={base[name]} reset={() => set(undefined)}>
        <button type="button" aria-label={`Add a material to ${title.toLowerCase()}`} onClick={add}>
          Add a material
        </button>
      </ListHeading>
      {distinct.map(row)}
      {all.length === 0 && <p class="help">{whenEmpty}</p>}
    </div>
  );
}

export function Palette({ style, base, change }: StyleProps) {
  return (
    <>
      {PAINTS.map(([name, title, help]) => {
        const colors = style.palette[name];
        const set = (colors: string[] | undefined, gesture?: object) =>
          change({ palette: { [name]: colors } }, gesture);
        return (
          <div class="control">
            <ListHeading title={title} value={colors} usual={base.palette[name]} reset={() => set(undefined)} />
            <ColorList
              of={title.toLowerCase()}
              colors={colors}
              change={set}
              keepOnly={colors.length > 1 ? (color) => set([color]) : undefined}
            />
            {help && <p class="help">{help}</p>}
          </div>
        );
      })}
    </>
  );
}
