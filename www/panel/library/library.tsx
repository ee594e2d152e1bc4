// The document's library: its styles, kinds, parts and materials, and the files that they come from and go to.
import { ChevronRight, Copy, FilePlus, FolderOpen, Pencil, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../controls/buttons.tsx";
import { NameBox, NameChoice } from "../../controls/names.tsx";
import { modelOfPart, partNames } from "../../entries/library-files.ts";
import { NOUNS, type NamedTable } from "../../entries/library-uses.ts";
import { namesIn, tablesOf } from "../../entries/library.ts";
import { ownStyleName, styleOfEveryBuilding } from "../../entries/styles.ts";
import { chooseFiles } from "../../packs/choosing.ts";
import { saveBuiltInParts, savePack, saveWithFiles } from "../../packs/saving.ts";
import { frame, frontAzimuth } from "../../showing/cameras.ts";
import { library } from "../../state/document.ts";
import * as state from "../../state/library.ts";
import { currentTheme } from "../../state/themes.ts";
import { showsLibrary } from "../../state/view.ts";
import { inWords, someOf } from "../../words.ts";
import { Fold, Row } from "../options.tsx";
import { groupsOf } from "../theme-fields.ts";
import { MaterialSettings, MaterialSummary } from "./material.tsx";
import { PartSettings, PartSummary } from "./part.tsx";

/** Degrees: low enough to show a facade, and high enough to clear the houses across the street. */
const ONTO_FACADE = 32;
/** Rows of a list, past which it waits to be asked for. */
const FIRST_ROWS = 30;

export function LibraryFold() {
  return (
    <Fold
      id="library"
      title="Styles and parts"
      isOpen={showsLibrary.value}
      onToggle={(isOpen) => (showsLibrary.value = isOpen)}
    >
      {showsLibrary.value && <Library />}
    </Fold>
  );
}

function Library() {
  const own = library.value;
  const models = namesIn(own, "parts").flatMap((name) => modelOfPart(name) ?? []);
  const others = Object.keys(tablesOf(own)).filter((table) => !(table in NOUNS));
  return (
    <>
      <SelectedStyle />
      <Styles />
      <Adding />
      <Entries table="parts" names={partNames(own)} Summary={PartSummary} Settings={PartSettings} />
      <Entries
        table="materials"
        names={namesIn(own, "materials")}
        Summary={MaterialSummary}
        Settings={MaterialSettings}
      />
      <Entries table="kinds" names={namesIn(own, "kinds")} />
      <Entries table="themes" names={namesIn(own, "themes")} />
      {[
        ...others.map((table) => [inWords(table), namesIn(own, table)] as const),
        ["Models of rows and kits", models] as const,
      ]
        .filter(([, names]) => names.length > 0)
        .map(([title, names]) => (
          <div class="control">
            <h3>{title}</h3>
            <p class="help" title={names.join(", ")}>
              {someOf(names)}
            </p>
          </div>
        ))}
      <div class="control">
        <h3>Save</h3>
        <div class="chips">
          {own && (
            <button type="button" title="The library and its files, for other work" onClick={savePack}>
              The pack
            </button>
          )}
          {own && (
            <button type="button" title="This plan, its library and its files" onClick={saveWithFiles}>
              The work with its files
            </button>
          )}
          <button type="button" title="One GLB file, to start from" onClick={saveBuiltInParts}>
            Built-in parts as GLB
          </button>
        </div>
        {own && <p class="help">A link holds names and sizes, but no files.</p>}
      </div>
    </>
  );
}

function SelectedStyle() {
  const style = state.styleOfSelected.value;
  if (style === undefined) return null;
  const own = ownStyleName(library.value, style);
  const start = () => {
    if (own !== undefined) state.editStyle(own);
    else if (!state.copyStyle(style, state.scopes.value[0]?.address)) return;
    frame({ azimuth: frontAzimuth(), elevation: ONTO_FACADE });
  };
  const title = `Its style: ${own ?? (typeof style === "string" ? inWords(style) : "Custom")}`;
  return <Row title={title} label={own === undefined ? "Copy and edit" : "Edit"} run={start} />;
}

function Styles() {
  const ofEvery = styleOfEveryBuilding(library.value);
  return (
    <div class="control">
      <div class="row">
        <h3>Your styles</h3>
        <NameChoice
          label="Copy a style"
          value={{ other: "" }}
          others={{ "": "Copy…" }}
          groups={groupsOf("styles", currentTheme.value)}
          choose={(name) => state.copyStyle({ extends: name })}
        />
      </div>
      <ul class="library-list">
        {state.ownStyles.value.map((name) => (
          <li key={name} class="row">
            <span class="name" title={name}>
              {name}
              {name === ofEvery && <small> every building</small>}
            </span>
            <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => state.editStyle(name)} />
            <IconButton icon={Copy} label={`Copy ${name}`} onClick={() => state.copyStyle(name)} />
            <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => state.removeEntry("styles", name)} />
          </li>
        ))}
      </ul>
      {state.ownStyles.value.length === 0 && state.styleOfSelected.value === undefined && (
        <p class="help">Or select a building, to copy its style.</p>
      )}
    </div>
  );
}

function Adding() {
  return (
    <div class="control">
      <h3>Your own art</h3>
      <div class="chips">
        <button type="button" onClick={() => chooseFiles("library")}>
          <FilePlus />
          Add files
        </button>
        <button type="button" onClick={() => chooseFiles("library", true)}>
          <FolderOpen />
          Add a folder
        </button>
        {state.changeForAllArt.value && (
          <button type="button" onClick={state.buildEverythingFromArt}>
            Build everything from them
          </button>
        )}
      </div>
      <p class="help">
        Or drop GLB files, images, a folder or a pack on the page. Names such as window.glb, door_01.glb and wall.png
        say where they belong.
      </p>
    </div>
  );
}

type OfEntry = (props: { name: string }) => ComponentChildren;

function Entries({
  table,
  names,
  Summary,
  Settings,
}: {
  table: NamedTable;
  names: string[];
  Summary?: OfEntry;
  Settings?: OfEntry;
}) {
  const [unfolded, setUnfolded] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  if (names.length === 0) return null;
  const rename = (from: string, to: string) =>
    state.renameEntry(table, from, to) && unfolded === from && setUnfolded(to.trim());
  const row = (name: string) => (
    <li key={name}>
      <div class="row">
        <button
          type="button"
          class="name"
          aria-expanded={unfolded === name}
          onClick={() => setUnfolded(unfolded === name ? undefined : name)}
        >
          <ChevronRight />
          <span>{name}</span>
          {Summary && <Summary name={name} />}
        </button>
        <IconButton
          icon={Trash2}
          label={`Remove the ${NOUNS[table]} ${name}`}
          onClick={() => state.removeEntry(table, name)}
        />
      </div>
      {unfolded === name && (
        <div class="more">
          <label class="control row">
            Name
            <NameBox label={`Name of the ${NOUNS[table]}`} value={name} rename={(to) => rename(name, to)} />
          </label>
          {Settings && <Settings name={name} />}
        </div>
      )}
    </li>
  );
  const shown = names.filter((name, i) => showsAll || i < FIRST_ROWS || name === unfolded);
  return (
    <div class="control">
      <h3>{inWords(table)}</h3>
      <ul class="library-list">{shown.map(row)}</ul>
      {shown.length < names.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show all {names.length}
        </button>
      )}
    </div>
  );
}
