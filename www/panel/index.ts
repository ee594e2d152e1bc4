// The panel: the controls of the block or of the building viewed alone, and the counts.
import type { Document } from "frontage";
import { button, byId, element } from "../dom.ts";
import * as documents from "../documents.ts";
import type { Figure } from "../generation/figures.ts";
import { iconButton } from "../icons.ts";
import type { OverlayName } from "../generation/overlays.ts";
import { fieldsOf } from "../schema.ts";
import { rollSeed } from "../seeds.ts";
import { buildingMix } from "./building-mix.ts";
import { COMMON, Groups, pageSwitch } from "./groups.ts";
import { outlinePicker } from "./outline-picker.ts";

export type Edit = (change: (doc: Document) => Document) => void;

interface Section {
  element: HTMLElement;
  show(doc: Document, faultPath?: string): void;
}

const OVERLAYS: [OverlayName, title: string, help: string][] = [
  ["insetOutline", "Inset outline", "The edge of the land that is split into lots."],
  ["dividers", "Dividers", "The lines that part the lots."],
  ["debug", "Debug overlay", "The divider points and the dotted guide line."],
];

export function createPanel(edit: Edit, setOverlay: (name: OverlayName, isOn: boolean) => void) {
  const sections = { block: blockSection(edit, setOverlay), building: buildingSection(edit) };
  const modes = {
    block: button("Block", () => edit(documents.showingBlock)),
    building: button("Building", () => edit(documents.showingAlone)),
  };
  const unfold = iconButton("settings", "Settings", () => (unfold.ariaExpanded = `${unfold.ariaExpanded !== "true"}`));
  unfold.ariaExpanded = "false";
  byId("modes").append(modes.block, modes.building);
  byId("modes").after(unfold);

  return {
    show(doc: Document, faultPath?: string) {
      const mode = documents.modeOf(doc);
      for (const [name, node] of Object.entries(modes)) node.ariaPressed = String(name === mode);
      if (!sections[mode].element.isConnected) byId("settings").replaceChildren(sections[mode].element);
      sections[mode].show(doc, faultPath);
    },
    showFigures(figures: Figure[]) {
      const pair = ({ name, value }: Figure) => element("div", {}, element("dt", {}, name), element("dd", {}, value));
      byId("counts").replaceChildren(...figures.map(pair));
    },
  };
}

function blockSection(edit: Edit, setOverlay: (name: OverlayName, isOn: boolean) => void): Section {
  let randomizes = false;
  const reseeded = (doc: Document) => (randomizes ? documents.withBlock(doc, { seed: rollSeed() }) : doc);
  const change = (name: string, value: unknown) => edit((doc) => documents.withBlock(reseeded(doc), { [name]: value }));

  const groups = new Groups();
  const outlines = outlinePicker((sample) => edit((doc) => documents.withOutline(reseeded(doc), sample)));
  const mix = buildingMix((rules) => change("buildingRules", rules));
  groups.group(COMMON).append(outlines.element);
  groups.group("Building mix").append(mix.element);
  for (const field of fieldsOf("BlockInput")) {
    const control = groups.addOption(field, change);
    if (field.name !== "seed") continue;
    const help = "Rolls a new seed at each change of a setting.";
    control.element.after(pageSwitch("Randomize seed", help, (isOn) => (randomizes = isOn)));
  }
  for (const [name, title, help] of OVERLAYS) {
    groups.group("Overlays").append(pageSwitch(title, help, (isOn) => setOverlay(name, isOn)));
  }

  return {
    element: groups.element,
    show({ blocks: [block = { outline: [] }] = [] }, faultPath) {
      groups.show(block, faultPath);
      outlines.show(block);
      mix.show(block);
    },
  };
}

function buildingSection(edit: Edit): Section {
  const groups = new Groups();
  for (const field of fieldsOf("BuildingInput")) {
    groups.addOption(field, (name, value) => edit((doc) => documents.withBuilding(doc, { [name]: value })));
  }
  const lot = { footprint: undefined, holes: undefined, front: undefined, partyWalls: undefined, shape: undefined };
  const leaveLot = button("Leave its lot", () => edit((doc) => documents.withBuilding(doc, lot)));
  const help = element("p", { className: "help" }, "It keeps to the footprint that it has in the block.");
  const onLot = element("div", { className: "control on-lot" }, help, leaveLot);
  groups.group(COMMON).prepend(onLot);

  return {
    element: groups.element,
    show(doc, faultPath) {
      const building = doc.buildings?.[documents.aloneIndex(doc) ?? 0] ?? {};
      groups.show(building, faultPath);
      onLot.hidden = !building.footprint;
    },
  };
}
