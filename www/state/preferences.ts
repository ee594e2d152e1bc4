// The user's own settings, which outlast the page and are in no document.
import { signal, type Signal } from "@preact/signals";
import type { BuildingRule } from "frontage";
import type { SnapSettings } from "../editing/snapping.ts";

export const newBuildingDefaults = stored<BuildingRule>("defaults", {});
export const snapping = stored<SnapSettings>("snapping", { grid: true, angles: true, outlines: true });
/** Empty while the page follows the system. */
export const theme = stored<"light" | "dark" | "">("theme", "");
export const randomizesSeed = signal(false);

/** Where storage is blocked, a preference lasts as long as the page. Autosave is what tells the user. */
function stored<Value>(name: string, usual: Value): Signal<Value> {
  const key = `frontage:${name}`;
  const preference = signal(usual);
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "null") as Value | null;
    if (saved !== null && typeof saved === typeof usual) preference.value = saved;
  } catch {
    // The usual value stands.
  }
  let last = preference.value;
  preference.subscribe((value) => {
    try {
      if (value !== last) localStorage.setItem(key, JSON.stringify((last = value)));
    } catch {
      // It stands until the page closes.
    }
  });
  return preference;
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  theme.value = (theme.value || system) === "dark" ? "light" : "dark";
}
