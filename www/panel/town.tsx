// The settings of a town and of its streets, and the district of one of its blocks.
import type { BlockInput, Street, TownInput } from "frontage";
import { Control } from "../controls/control.tsx";
import { toPoint } from "../editing/geometry.ts";
import { findEntry, type Entry } from "../entries/index.ts";
import { marksIgnoredBy } from "../entries/terrain.ts";
import { themeOf } from "../entries/themes.ts";
import { originOf, withAllGivenBack } from "../entries/town-edits.ts";
import { patternOf, withBoundary, withStreetsFixed } from "../entries/town-input.ts";
import { placeOf } from "../entries/town-paint.ts";
import { holds, streetsIn, townOf, USUAL_RADIUS } from "../entries/town.ts";
import { fieldsOf, type Field } from "../schema.ts";
import { doc, edit, postponed } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { select } from "../state/selection.ts";
import { editLaidOut, paintBlocks } from "../state/towns.ts";
import { startPainting } from "../tools/painting.ts";
import { counted } from "../words.ts";
import { changeOf } from "./lines.tsx";
import { GroupedOptions, Options, Row } from "./options.tsx";
import { Swatches } from "./swatches.tsx";
import { fieldsIn } from "./theme-fields.ts";
import { ThemeSetting } from "./theme.tsx";
import { TownNames } from "./town-names.tsx";
import { TownWater } from "./water.tsx";
import { DistrictZoning } from "./zoning.tsx";

const DENSITY_ENDS: [string, string] = ["Loose village", "Packed town"];

const withEnds = (field: Field): Field =>
  field.name === "density" && "slider" in field.shape
    ? { ...field, shape: { ...field.shape, ends: DENSITY_ENDS } }
    : field;

/** With the value of a slider that is still held. */
const inHand = ({ id, input }: Entry) => (postponed.value && findEntry(postponed.value.doc, id)?.input) ?? input;

export function TownSettings({ entry }: { entry: Entry }) {
  const town = entry as Entry<TownInput>;
  const { boundary, streets = [], takenOver = [], zones = [] } = town.input;
  const grown = (townOf(town.input)?.streets.length ?? 0) - streets.length;
  const usual = streets.length > 0 ? { pattern: "none" } : { pattern: "organic", radius: USUAL_RADIUS };
  const grows = patternOf(town.input) !== "none";
  const chosen = { ...usual, countryside: grows };
  const fields = fieldsIn(themeOf(town.input), "towns")
    .filter(({ name }) => name !== "radius" || !boundary)
    // Given streets are the town's pattern, whichever its theme would grow.
    .map((field) => (field.name === "pattern" && streets.length > 0 ? { ...field, default: undefined } : field))
    .map(withEnds);
  const ignored = marksIgnoredBy(town.input, town.terrain);
  const fixStreets = () =>
    editLaidOut(town, withStreetsFixed) && mention("No more streets grow. Click any street to reshape it.");
  return (
    <GroupedOptions
      fields={fields}
      input={inHand(entry)}
      chosen={chosen}
      change={changeOf(entry)}
      first={
        <>
          <ThemeSetting entry={entry} />
          <TownWater town={town} />
        </>
      }
      folds={
        <>
          <TownNames town={town} />
          <DistrictZoning id={town.id} town={inHand(entry)} laidOut={town.input} />
        </>
      }
    >
      <div class="control">
        <h3>Districts</h3>
        <div class="swatches" role="group" aria-label="Districts">
          <Swatches town={town} choose={startPainting} />
        </div>
        <p class="help">Choose one to paint blocks with it.</p>
      </div>
      {zones.length > 0 && (
        <Row
          title={`${counted(zones.length, "block")} painted`}
          label="Unpaint all"
          run={() => changeOf(entry)({ zones: undefined })}
        />
      )}
      {!boundary && <Row title="Natural boundary" label="Reshape it" run={() => editLaidOut(town, withBoundary)} />}
      {grown > 0 && grows && <Row title={counted(grown, "grown street")} label="Edit by hand" run={fixStreets} />}
      {streetsIn(town)
        .slice(0, 1)
        .map(({ id }) => (
          <Row title={counted(streets.length, "drawn street")} label="Select one" run={() => select({ entry: id })} />
        ))}
      {ignored > 0 && grows && (
        <Row
          title={`${counted(ignored, "later stroke")} of the land`}
          label="Regrow streets"
          run={() => changeOf(entry)({ followsMarks: undefined })}
        />
      )}
      {takenOver.length > 0 && (
        <Row
          title={`${counted(takenOver.length, "block")} taken over`}
          label="Give all back"
          run={() => edit((doc) => withAllGivenBack(doc, town))}
        />
      )}
    </GroupedOptions>
  );
}

export function StreetSettings({ entry }: { entry: Entry }) {
  const { town, input } = entry as Entry<Street>;
  const laid = town && townOf(town.input)?.streets[town.input.streets?.indexOf(input) ?? -1];
  const chosen = { rank: laid?.rank, width: laid?.width, level: laid?.level };
  return (
    <div class="group">
      <Options fields={fieldsOf("Street")} input={inHand(entry)} chosen={chosen} change={changeOf(entry)} />
    </div>
  );
}

/** The one setting of a town's block that does not take it over. Nothing for a block that belongs to no town. */
export function BlockDistrict({ entry }: { entry: Entry<BlockInput> }) {
  const town = entry.town ?? originOf(doc.value, entry)?.town;
  if (!town) return null;
  const place = placeOf(doc.value, entry);
  const districts = townOf(town.input)?.districts ?? [];
  const field: Field = {
    name: "district",
    title: "District",
    help: entry.town
      ? "Any other change takes this block over from its town."
      : "Gives this block the district's settings. Its hand edits stay.",
    default: undefined,
    isSwitchable: false,
    shape: { kind: "choice", choices: districts.map(({ name }) => name) },
  };
  return (
    <div class="group">
      <Control
        field={field}
        given={town.input.zones?.findLast(({ at }) => place && holds(place, toPoint(at)))?.district}
        chosen={districts.find(({ blocks }) => blocks.includes(place?.id ?? ""))?.name}
        change={(district) => paintBlocks(town, [entry], district as string | undefined)}
      />
    </div>
  );
}
