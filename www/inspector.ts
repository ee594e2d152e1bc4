// The selected building: a switch that lifts its roof and floors, and its plans side by side.
import { button, byId, element } from "./dom.ts";
import type { Inspection } from "./generation/inspect.ts";
import { iconButton } from "./icons.ts";
import { floorName } from "./words.ts";

export interface InspectorActions {
  /** Takes the highest floor to show, or nothing to put the roof back. */
  lift(floor: number | undefined): void;
  viewAlone(): void;
  close(): void;
}

export class Inspector {
  readonly #root = byId("inspector");
  readonly #actions: InspectorActions;
  #shown: Inspection | undefined;
  #imageUrls: string[] = [];
  #steps = new Map<number | undefined, HTMLElement>();
  #sheets: HTMLElement[] = [];

  constructor(actions: InspectorActions) {
    this.#actions = actions;
  }

  show(building: Inspection | undefined, floor: number | undefined): void {
    if (building !== this.#shown) this.#rebuild(building);
    for (const [step, node] of this.#steps) node.ariaPressed = String(step === floor);
    this.#sheets.forEach((sheet, i) => (sheet.ariaCurrent = String(i === floor)));
  }

  #rebuild(building: Inspection | undefined): void {
    this.#shown = building;
    this.#root.hidden = !building;
    this.#imageUrls.forEach((url) => URL.revokeObjectURL(url));
    // As images, the drawings can run no script and restyle nothing, whatever names they hold.
    this.#imageUrls = building?.plans.map((plan) => URL.createObjectURL(plan)) ?? [];
    if (!building) return this.#root.replaceChildren();

    const downwards = [undefined, ...[...Array(building.floors).keys()].reverse()];
    this.#steps = new Map(downwards.map((floor) => [floor, this.#step(floor)]));
    this.#sheets = this.#images().map((image, floor) =>
      element("button", { title: "Enlarge", onclick: () => this.#enlarge(building.title, floor) }, image),
    );

    const summary = building.figures.map(({ name, value }) => `${name} ${value}`).join(" · ");
    const header = element(
      "header",
      {},
      element("hgroup", {}, element("h2", {}, building.title), element("p", { className: "help" }, summary)),
      element("div", { className: "segments", role: "group", ariaLabel: "Lift down to" }, ...this.#steps.values()),
      building.isInBlock && button("View alone", () => this.#actions.viewAlone()),
      building.isInBlock && iconButton("close", "Put the building back", () => this.#actions.close()),
    );
    this.#root.replaceChildren(header, element("div", { className: "plans" }, ...this.#sheets));
  }

  #step(floor: number | undefined): HTMLElement {
    const step = button(floor === undefined ? "Roof" : String(floor || "Ground"), () => this.#actions.lift(floor));
    if (floor !== undefined) step.title = step.ariaLabel = floorName(floor);
    return step;
  }

  #images(): HTMLElement[] {
    return this.#imageUrls.map((src, floor) => element("img", { src, alt: `Plan: ${floorName(floor)}` }));
  }

  #enlarge(title: string, floor: number): void {
    const images = this.#images();
    const close = iconButton("close", "Close the plans", () => dialog.close());
    const dialog = element(
      "dialog",
      { className: "card", ariaLabel: `Plans of ${title}`, onclose: () => dialog.remove() },
      element("header", {}, element("h2", {}, title), close),
      element("div", { className: "plans", tabIndex: 0 }, ...images),
    );
    document.body.appendChild(dialog).showModal();
    images[floor]?.scrollIntoView({ inline: "center", block: "nearest" });
  }
}
