// Errors, lost edits and warnings, over the top of the view.
import type { LotEdit, Warning } from "frontage";
import { X } from "lucide-preact";
import { IconButton } from "../controls/buttons.tsx";
import { lostEdits, overriddenEdits, withEdits } from "../editing/lot-edits.ts";
import { isBlock, layoutOf } from "../entries/block.ts";
import { isSameAddress, titleOf, type Address } from "../entries/index.ts";
import { entryOf, warningInWords, withHousesGathered, withOverlapsPaired } from "../entries/remarks.ts";
import { LAND } from "../entries/terrain.ts";
import { shownTowns, strandedBlocks } from "../entries/town-edits.ts";
import { townOf } from "../entries/town.ts";
import { isOfZoning, zoningWarnings } from "../entries/zoning-remarks.ts";
import { frame } from "../showing/cameras.ts";
import { sceneWarnings } from "../showing/scenery.ts";
import { editBlock } from "../state/actions.ts";
import { doc, entries, lastEdit, library, refusal, undo } from "../state/document.ts";
import { offer, openLibrary } from "../state/library.ts";
import { messages, say, type Message, type Source } from "../state/messages.ts";
import { editedFloor, resetRooms, roomConflict } from "../state/rooms.ts";
import { select, selectedIds, selection } from "../state/selection.ts";
import { isReadOnly, mode, showsSettings, showsZoning } from "../state/view.ts";
import { isDragging } from "../tools/dragging.ts";
import { counted, inWords, wholeNumber } from "../words.ts";

/** Warnings that something asked for did not happen. The others wait, folded, until they are wanted. */
const PRESSING = [
  "noBlocks",
  "noLand",
  "noBuildings",
  "noRoom",
  "zonedOut",
  "pastLimit",
  "houseNotFound",
  "buildingChanged",
  "lockedLotChanged",
  "layoutOutside",
  "massLeftOut",
  "noCellar",
  "noAttic",
  "overlap",
  "noStreet",
  "noSteps",
  "wallBlocked",
  "stranded",
  "tooLarge",
  "inWater",
  "riverUphill",
  "pointUnmatched",
];
/** These get an alert of their own. */
const OF_LOST_EDITS = ["editUnmatched", "editOverridden"];
const OF_GENERATED_ROOMS = ["ruleBroken", "roomsShort"];
const MOST_LISTED = 50;
const STRANDED = "its town's streets have moved, and now stop at it. Move it, or give it back to the town";

const isPressing = ({ code }: { code: string }) => PRESSING.includes(code);

/** Each once, though several levels of detail may make it, and the pressing ones first. */
function warningsInWords() {
  const ofTowns = shownTowns(doc.value).flatMap(({ id, input }) =>
    (townOf(input)?.warnings ?? []).map((warning) => ({ ...warning, entry: id })),
  );
  const stranded = strandedBlocks(doc.value).map(({ id }) => ({ entry: id, code: "stranded", message: STRANDED }));
  const others = sceneWarnings.value.filter((warning) => !isOfZoning(warning));
  const ofScene = withHousesGathered(withOverlapsPaired(doc.value, others));
  const ofZoning = zoningWarnings(doc.value, sceneWarnings.value);
  const worded = [...ofTowns, ...stranded, ...ofZoning, ...steepLots(ofScene), ...ofScene].flatMap(
    (warning: Warning) => {
      const { code, lot } = warning;
      const entry = entryOf(doc.value, warning);
      // What a town's own blocks fall back on is of interest only to someone who looks at one.
      if (entry?.town && code !== "refused" && code !== "overlap" && !selectedIds.value.includes(entry.id)) return [];
      // So is a flaw in the generated rooms of one house among many.
      const isSelected = isSameAddress(selection.value[0], { entry: entry?.id ?? "", lot });
      if (lot !== undefined && OF_GENERATED_ROOMS.includes(code) && !isSelected) return [];
      // Over a floor that is being edited, there is no space for what concerns other buildings.
      if (editedFloor.value && !isSelected) return [];
      if (warning.entry && warning.entry !== LAND && !entry) return [];
      return { code, address: { entry: entry?.id ?? "", lot }, text: warningInWords(entry, warning) };
    },
  );
  const once = [...new Map(worded.map((remark) => [`${remark.address.lot} ${remark.text}`, remark])).values()];
  return once.sort((a, b) => Number(isPressing(b)) - Number(isPressing(a)));
}

/** The warnings of a town's own blocks are not shown, but houses that are missing from them should be told. */
function steepLots(warnings: Warning[]): Warning[] {
  const steep = warnings.filter(({ code, lot }) => code === "tooSteep" && lot !== undefined);
  const distinct = new Map(steep.map((warning) => [`${warning.entry} ${warning.lot}`, warning]));
  const towns = [...distinct.values()].flatMap((warning) => entryOf(doc.value, warning)?.town?.id ?? []);
  return [...new Set(towns)].map((entry) => {
    const houses = counted(towns.filter((town) => town === entry).length, "house");
    return { entry, code: "tooSteep", message: `the land is too steep for ${houses}, whose lots are yards` };
  });
}

export function Messages() {
  const said = Object.entries(messages.value) as [Source, Message | undefined][];
  const refused = warningsInWords().filter(({ code }) => code === "refused");
  const isEditing = !isReadOnly.value && mode.value !== "walk";
  return (
    <div id="messages">
      {said.map(
        ([source, message]) => message && <Alert key={source} {...message} dismiss={() => say(source, undefined)} />,
      )}
      {refusal.value && !isDragging.value && (
        <Alert text={refusal.value.message} dismiss={() => (refusal.value = undefined)} />
      )}
      {refused.slice(0, 3).map(({ text }) => (
        <Alert text={text} />
      ))}
      {isEditing && !isDragging.value && <RoomConflict />}
      {isEditing && <Offer />}
      {isEditing && <LostEdits />}
      {isEditing && <Warnings />}
    </div>
  );
}

function openZoning(): void {
  showsZoning.value = showsSettings.value = true;
  setTimeout(() => document.getElementById("zoning")?.scrollIntoView({ block: "start" }));
}

function Warnings() {
  const warnings = warningsInWords().filter(({ code }) => code !== "refused" && !OF_LOST_EDITS.includes(code));
  if (warnings.length === 0) return null;
  const show = (code: string, address: Address) => {
    select(address);
    frame();
    if (isOfZoning({ code }) && address.lot === undefined) openZoning();
  };
  return (
    <details class="card message warning" open={warnings.length < 4 && warnings.some(isPressing)}>
      <summary>{counted(warnings.length, "warning")}</summary>
      <ul>
        {warnings.slice(0, MOST_LISTED).map(({ code, text, address }) => (
          <li>
            {text}{" "}
            <button type="button" onClick={() => show(code, address)}>
              Show
            </button>
          </li>
        ))}
        {warnings.length > MOST_LISTED && <li>And {wholeNumber(warnings.length - MOST_LISTED)} more.</li>}
      </ul>
    </details>
  );
}

function Alert({ text, actions = {}, copyable, dismiss, look = "error" }: Message & { dismiss?: () => void }) {
  return (
    <div class={`card message ${look}`} role="alert">
      {dismiss && <IconButton icon={X} label="Dismiss" onClick={dismiss} />}
      <p>{text}</p>
      {copyable && (
        <input
          type="text"
          readOnly
          aria-label="Text to copy"
          value={copyable}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      {Object.entries(actions).map(([label, act]) => (
        <button type="button" onClick={act}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Offer() {
  if (!offer.value || offer.value.library !== library.value) return null;
  const { text, actions, look = "note" } = offer.value;
  const dismiss = () => (offer.value = undefined);
  const show = () => {
    dismiss();
    openLibrary();
  };
  return <Alert look={look} text={text} actions={{ ...actions, "Show them": show }} dismiss={dismiss} />;
}

function RoomConflict() {
  if (!roomConflict.value) return null;
  const { text, kept } = roomConflict.value;
  const actions = { Undo: undo, ...(kept.length > 0 && { "Reset rooms": () => resetRooms(kept) }) };
  return <Alert look="warning" text={text} actions={actions} dismiss={() => (lastEdit.value = undefined)} />;
}

function describe({ building, locked, cleared, insets }: LotEdit): string {
  const { layout, ...options } = building ?? {};
  const isChanged = Object.values(options).some((option) => option !== undefined);
  const changed =
    typeof options.kind === "string" ? inWords(options.kind).toLowerCase() : isChanged && "changed building";
  return [changed, layout && !locked && "rooms", insets?.length && "set-back", locked && "lock", cleared && "clearing"]
    .filter(Boolean)
    .join(" and ");
}

function LostEdits() {
  const losing = new Set(
    sceneWarnings.value.filter(({ code }) => OF_LOST_EDITS.includes(code)).map(({ entry }) => entry),
  );
  const alerts = entries.value.filter(isBlock).flatMap((entry) => {
    const layout = losing.has(entry.id) ? layoutOf(entry.input) : undefined;
    if (!layout) return [];
    const alert = (lost: LotEdit[], ofOne: string, ofSeveral: string, until: string) => {
      const [fate, it] = lost.length === 1 ? [ofOne, "It comes"] : [ofSeveral, "They come"];
      const text = `${titleOf(entry)}: ${counted(lost.length, "hand edit")} ${fate} (${lost.slice(0, 4).map(describe).join("; ")}). ${it} back when ${until}.`;
      const discard = () =>
        editBlock(entry.id, (block) => withEdits(block, block.edits?.filter((edit) => !lost.includes(edit)) ?? []));
      return lost.length > 0 ? <Alert key={text} look="warning" text={text} actions={{ Discard: discard }} /> : [];
    };
    return [
      alert(lostEdits(entry.input, layout), "has lost its lot", "have lost their lots", "a lot lies there again"),
      alert(
        overriddenEdits(entry.input, layout),
        "is overridden by another on the same lot",
        "are overridden by others on the same lots",
        "the edits lie on separate lots again",
      ),
    ].flat();
  });
  return <>{alerts}</>;
}
