// Starts the page: mounts its parts, joins them to the state, and opens a document.
import { effect } from "@preact/signals";
import init from "frontage";
import { render } from "preact";
import { App } from "./chrome/app.tsx";
import { keepTimeline } from "./construction/timeline.ts";
import { acceptDroppedFiles } from "./importing/files.ts";
import { keepArt } from "./packs/loading.ts";
import { keepAddress, openAddress } from "./persistence/address.ts";
import { keepAutosave } from "./persistence/autosave.ts";
import { openLastWork } from "./persistence/last-work.ts";
import { keepOffline } from "./persistence/offline.ts";
import { frameOtherWork } from "./persistence/opening.ts";
import { keepFigures } from "./panel/figures.tsx";
import { listenForShortcuts } from "./shortcuts.ts";
import { releaseFraming } from "./showing/cameras.ts";
import { keepContours } from "./showing/contours.ts";
import { keepClearOfPanels } from "./showing/insets.ts";
import { keepScenery } from "./showing/scenery.ts";
import { cameraMoved, createStage, viewer } from "./stage/stage.ts";
import { tasksInHand } from "./state/activity.ts";
import { dropRefusedDefaults } from "./state/defaults.ts";
import { lastChange, watchPointer } from "./state/document.ts";
import { messages } from "./state/messages.ts";
import { theme } from "./state/preferences.ts";
import { mode, showsPresets } from "./state/view.ts";
import { draft } from "./tools/draft.ts";
import { paintedTown } from "./tools/painting.ts";
import { listenToCanvas, onPick } from "./tools/pointing.ts";
import { hoveredPart, roomTool } from "./tools/rooms.ts";
import { isSculpting } from "./tools/sculpting.ts";
import { listenForSteering } from "./walking/steering.ts";
import { messageOf } from "./words.ts";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const app = byId("app");

function onMove(): void {
  releaseFraming();
  cameraMoved();
}

/** It decides the pointer's shape over the view. */
function toolInHand(): string {
  if (draft.value ?? roomTool.value ?? isSculpting.value) return "draw";
  if (hoveredPart.value && hoveredPart.value.kind !== "room") return "move";
  if (paintedTown.value) return "paint";
  return mode.value === "walk" ? "walk" : "select";
}

async function start(): Promise<void> {
  effect(() => void (document.documentElement.style.colorScheme = theme.value));
  await Promise.all([init(), createStage(byId("stage"), { onPick, onMove })]);
  dropRefusedDefaults();
  openAddress(openLastWork);
  effect(() => void (app.dataset.tool = toolInHand()));
  byId("loading").remove();
  render(<App />, byId("interface"));

  if (viewer) {
    listenToCanvas(viewer.canvas);
    listenForSteering(viewer.canvas);
  }
  watchPointer();
  listenForShortcuts();
  acceptDroppedFiles();
  keepClearOfPanels(byId("over-stage"));
  keepArt();
  keepScenery();
  keepContours();
  keepTimeline();
  keepFigures();
  keepAddress();
  keepAutosave();
  keepOffline();
  frameOtherWork();
  lastChange.subscribe(({ cause }) => {
    if (cause !== "step") return;
    showsPresets.value = false;
    releaseFraming();
  });
  effect(() => {
    const hasFailed = !viewer || messages.value.generator;
    app.dataset.state = tasksInHand.value > 0 ? "working" : hasFailed ? "error" : "drawn";
  });
}

start().catch((error: unknown) => {
  const text = `Frontage could not start: ${messageOf(error)}. Reload the page to try again.`;
  app.append(
    Object.assign(document.createElement("p"), { className: "card splash", role: "alert", textContent: text }),
  );
  document.getElementById("loading")?.remove();
  app.dataset.state = "error";
});
