// Starts the page: joins the planner to the panel, the stage and the address bar.
import init, { decodeLink, type Document } from "frontage";
import { linkTo } from "./address.ts";
import { byId } from "./dom.ts";
import * as documents from "./documents.ts";
import type { Outcome } from "./generation/generate.ts";
import { Inspector } from "./inspector.ts";
import { clearMessage, showError, showWarnings, type WayOn } from "./messages.ts";
import { createPanel, type Edit } from "./panel/index.ts";
import { Planner, type State } from "./planner.ts";
import { Stage } from "./stage.ts";
import { createToolbar, showHint } from "./toolbar.ts";
import { inSentence, messageOf } from "./words.ts";

function showState(state: State): void {
  byId("app").dataset.state = state;
}

function hintFor({ doc, inspection }: Outcome): string {
  if (!inspection) return "Drag to turn the view. Click a building to look inside.";
  if (doc.view?.floor === undefined) return "Choose a floor to lift all that is above it.";
  return inspection.isInBlock ? "Click the ground to put this building back." : "Click a plan to enlarge it.";
}

async function start(): Promise<void> {
  const select = (building: documents.Selection | undefined) => {
    const isSame = documents.isSameSelection(building, documents.selectionOf(planner.doc));
    if (isSame || documents.modeOf(planner.doc) === "building") return;
    edit((doc) => documents.withSelection(doc, building));
  };
  const edit: Edit = (change) => planner.change(change(planner.doc));
  const [stage] = await Promise.all([Stage.create(select), init()]);

  const panel = createPanel(edit, (name, isOn) => {
    stage?.setOverlay(name, isOn);
    edit((doc) => ({ ...doc }));
  });
  const inspector = new Inspector({
    lift: (floor) => edit((doc) => documents.withFloor(doc, floor)),
    viewAlone: () => edit((doc) => documents.showingAlone(doc, planner.lastGood?.inspection?.input)),
    close: () => select(undefined),
  });
  const wayOn = (): WayOn => {
    const doc = planner.lastGood?.doc;
    const go = (doc: Document) => () => planner.change({ ...doc });
    return doc
      ? { label: "Back to what is shown", take: go(doc) }
      : { label: "Start a new block", take: go(documents.firstDocument()) };
  };

  const planner: Planner = new Planner({
    showDocument(doc, failure) {
      panel.show(doc, failure?.path);
      if (failure) showError("document", inSentence(failure.message), wayOn());
    },
    showOutcome(outcome) {
      clearMessage("document");
      showWarnings(outcome.warnings);
      panel.showFigures(outcome.figures);
      inspector.show(outcome.inspection, outcome.doc.view?.floor);
      showHint(stage ? hintFor(outcome) : "");
      stage?.show(outcome);
    },
    showState: (state) => showState(state === "drawn" && !stage ? "error" : state),
    drawn: async () => stage?.drawn(),
  });

  const openAddress = () => {
    try {
      planner.change(location.hash ? decodeLink(location.href) : documents.firstDocument());
    } catch (error) {
      // The address stays as it is, for the user to mend or to report.
      showError("document", `This link cannot be opened. ${inSentence(messageOf(error))}`, wayOn());
      showHint("");
      showState("error");
    }
  };
  addEventListener("hashchange", openAddress);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog")) select(undefined);
  });
  createToolbar({
    frame: () => stage?.frame(),
    selectNext() {
      const buildings = planner.lastGood?.buildings ?? [];
      const index = buildings.findIndex((each) => documents.isSameSelection(each, documents.selectionOf(planner.doc)));
      select(buildings[(index + 1) % buildings.length]);
    },
    link: () => linkTo(planner.lastGood?.doc ?? documents.firstDocument()),
  });
  openAddress();
}

start().catch((error: unknown) => {
  showError("document", `Frontage could not start: ${messageOf(error)}`, {
    label: "Reload",
    take: () => location.reload(),
  });
  showHint("");
  showState("error");
});
