// The one panel: the entries, and the settings and figures of whatever is selected.
import { ChevronLeft, Pencil, SlidersHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EDITS, VIEWS } from "../commands.ts";
import { CommandButton, IconButton } from "../controls/buttons.tsx";
import { TextBox } from "../controls/editors.tsx";
import { LONGEST_NAME } from "../controls/names.tsx";
import { withLabels } from "../entries/changes.ts";
import { titleOf, type Entry } from "../entries/index.ts";
import { isStreet, untakenId } from "../entries/town.ts";
import { isIsland, isWaterOrIsland } from "../entries/water.ts";
import { edit } from "../state/document.ts";
import { selectedHouse } from "../state/houses.ts";
import { editedStyle } from "../state/library.ts";
import {
  currentEntry,
  hasMadeWay,
  select,
  selectedBuilding,
  selectedEntries,
  selectedLot,
  selectWider,
} from "../state/selection.ts";
import { showsSettings, showsTerrain } from "../state/view.ts";
import { draft } from "../tools/draft.ts";
import { isSculpting } from "../tools/sculpting.ts";
import { inWords } from "../words.ts";
import { LotSettings } from "./building.tsx";
import { DrawingSettings } from "./drawing.tsx";
import { EntryList } from "./entry-list.tsx";
import { viewOf } from "./entry-views.ts";
import { FigureList } from "./figures.tsx";
import { LibraryFold } from "./library/library.tsx";
import { StyleEditor, StyleHeading } from "./library/style-editor.tsx";
import { HouseSettings } from "./lines.tsx";
import { Fold } from "./options.tsx";
import { TerrainSettings } from "./terrain.tsx";

const LOGO = new URL("../logo.svg", import.meta.url).href;

export function Panel() {
  const [entry, lot, count] = [
    draft.value || isSculpting.value ? undefined : currentEntry.value,
    selectedLot.value,
    selectedEntries.value.length,
  ];
  const house = selectedHouse.value;
  const Settings = entry && count < 2 && viewOf(entry).Settings;
  const style = draft.value || isSculpting.value ? undefined : editedStyle.value;
  const shown = style !== undefined ? "style" : `${untakenId(entry?.id ?? "")} ${(lot ?? house) !== undefined}`;
  // Where the panel scrolls as a whole, other settings start from its top.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo(0, 0), [shown]);
  return (
    <aside ref={panel} id="panel" class={showsSettings.value ? "card" : "card folded"} aria-label="Settings">
      <h1>
        <img src={LOGO} alt="" width="22" height="22" />
        Frontage
      </h1>
      {style === undefined && <EntryList />}
      <header>
        {style !== undefined ? (
          <StyleHeading name={style} />
        ) : (lot ?? house) ? (
          <LotHeading />
        ) : count > 1 ? (
          <h2>{count} selected</h2>
        ) : entry ? (
          <Name entry={entry} />
        ) : (
          <h2>{isSculpting.value ? "Terrain" : `New ${(draft.value?.type.noun ?? "plan").toLowerCase()}`}</h2>
        )}
        <IconButton
          icon={SlidersHorizontal}
          look="unfold"
          label="Settings"
          aria-expanded={showsSettings.value}
          onClick={() => (showsSettings.value = !showsSettings.value)}
        />
      </header>
      {entry &&
        style === undefined &&
        (isStreet(entry) && count < 2 ? (
          <StreetActions />
        ) : isWaterOrIsland(entry) && count < 2 ? (
          <WaterActions />
        ) : (
          <Actions />
        ))}
      <div id="settings" key={shown}>
        {style !== undefined ? (
          <StyleEditor name={style} />
        ) : (
          <>
            {lot ? (
              <LotSettings {...lot} />
            ) : house ? (
              <HouseSettings {...house} />
            ) : (
              Settings && <Settings entry={entry} />
            )}
            {!isSculpting.value && !draft.value && <LibraryFold />}
            {isSculpting.value ? (
              <div class="group">
                <TerrainSettings />
              </div>
            ) : (
              !lot &&
              !house && (
                <>
                  <Fold
                    title="Terrain"
                    isOpen={showsTerrain.value}
                    onToggle={(isOpen) => (showsTerrain.value = isOpen)}
                  >
                    <TerrainSettings />
                  </Fold>
                  <DrawingSettings isOpen={!entry && draft.value?.type.list !== "waters"} />
                </>
              )
            )}
          </>
        )}
      </div>
      {entry && style === undefined && <FigureList />}
    </aside>
  );
}

function Name({ entry }: { entry: Entry }) {
  const whole = entry.town ?? entry.water;
  return (
    <>
      {whole && (
        <IconButton
          icon={ChevronLeft}
          look="up"
          label={`Back to ${titleOf(whole)}`}
          onClick={() => select({ entry: whole.id })}
        />
      )}
      {isIsland(entry) ? (
        <h2>{titleOf(entry)}</h2>
      ) : (
        <>
          <TextBox
            id="name"
            aria-label="Name"
            value={entry.input.name ?? ""}
            placeholder={titleOf({ ...entry, input: { ...entry.input, name: undefined } })}
            maxLength={LONGEST_NAME}
            change={(name, gesture) => edit((doc) => withLabels(doc, [entry.id], { name }), gesture)}
          />
          <IconButton icon={Pencil} look="rename" label="Rename" tabIndex={-1} onClick={EDITS.rename.run} />
        </>
      )}
    </>
  );
}

function LotHeading() {
  const [whole] = selectedEntries.value;
  const [building, house] = [selectedBuilding.value, selectedHouse.value?.house];
  const bare = house ? (house.cleared ? "Open place" : house.model) : titleOfBareLot();
  return (
    <>
      <div class="heading">
        <button type="button" class="back" title={`Back to the ${house ? "row" : "block"} (Esc)`} onClick={selectWider}>
          <ChevronLeft />
          <span>{whole && titleOf(whole)}</span>
        </button>
        <h2>{building ? (building.name ?? inWords(building.plan.kind)) : bare}</h2>
      </div>
      <CommandButton command={VIEWS.previous} look="icon" />
      <CommandButton command={VIEWS.next} look="icon" />
    </>
  );
}

function titleOfBareLot(): string {
  const building = selectedLot.value?.lot.building;
  if (!building || building.hidden) return "Yard";
  return hasMadeWay.value ? "House left out" : (building.name ?? "House without rooms");
}

function StreetActions() {
  return (
    <div id="actions" role="group" aria-label="Actions">
      <CommandButton command={{ ...VIEWS.previous, label: "Previous street", short: "Previous" }} />
      <CommandButton command={{ ...VIEWS.next, label: "Next street", short: "Next" }} />
      <CommandButton command={EDITS.delete} />
    </div>
  );
}

function WaterActions() {
  const commands = [EDITS.reroll, EDITS.makeEditable, EDITS.reverse, EDITS.swapSides].filter(({ canRun }) => canRun());
  return (
    <div id="actions" role="group" aria-label="Actions">
      {[...commands, EDITS.delete].map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
    </div>
  );
}

function Actions() {
  const { reroll, seeds, lock, clear, duplicate, hide, toBlocks } = EDITS;
  const own = selectedLot.value ? [lock, clear] : selectedHouse.value ? [clear] : [];
  const worded = [reroll, seeds, ...own];
  return (
    <div id="actions" role="group" aria-label="Actions">
      {worded.map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      {own.length === 0 &&
        [duplicate, hide, EDITS.delete].map((command) => <CommandButton command={command} look="icon" />)}
      {[
        EDITS.takeOver,
        EDITS.giveBack,
        toBlocks,
        EDITS.join,
        EDITS.selectToJoin,
        EDITS.copyProfile,
        EDITS.pasteProfile,
      ].map((command) => command.canRun() && <CommandButton key={command.label} command={command} look="wide" />)}
    </div>
  );
}
