// How the document is looked at. None of it is undone; a link carries all but the editor's aids.
import { signal } from "@preact/signals";
import type { ViewMode } from "frontage";
import type { Camera } from "frontage/viewer";

export const USUAL_HOUR = 16.5;

export const mode = signal<ViewMode>("orbit");
export const hour = signal(USUAL_HOUR);
/** As a view has them: nothing is the equinox, and local solar time. */
export const date = signal<string>();
export const utcOffset = signal<number>();
/** Of the selection's construction; nothing while its timeline is closed. */
export const progress = signal<number>();
export const isReadOnly = signal(false);
/** Where the camera last came to rest; nothing until it has framed a new document. */
export const restingCamera = signal<Camera>();

/** Shows the handles of every entry, and not only of the selected ones. */
export const isEditingAll = signal(false);
/** While it is on, a tap adds to the selection, as a click with Ctrl does. */
export const isSelectingSeveral = signal(false);
/** Whether the lifted floor of the selected building takes the clicks and the keys. */
export const isEditingRooms = signal(false);
export const showsDebugOverlay = signal(false);
export const showsPresets = signal(false);
/** On a phone, whether the panel is unfolded. */
export const showsSettings = signal(false);

/** Whether the panel's Terrain section is unfolded, which it stays whatever is selected. */
export const showsTerrain = signal(false);

/** The same for its section of styles and parts. */
export const showsLibrary = signal(false);

/** The same for the zoning of a block or a town. */
export const showsZoning = signal(false);

export const dialog = signal<
  "shortcuts" | "seeds" | "plans" | "recent" | "export" | "import" | "credit" | "compare" | "sun"
>();
