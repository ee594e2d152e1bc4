// The sun of the view: the true one where the document has a place on the earth.
import { computed } from "@preact/signals";
import { sunPosition, type Document, type SunPosition } from "frontage";
import type { Viewer } from "frontage/viewer";
import { doc } from "./document.ts";
import { date, hour, utcOffset } from "./view.ts";

/** The core's: an equinox. */
export const USUAL_DATE = "2025-03-20";

export const geo = computed(() => doc.value.geo);

/** Nothing without a place. */
export const sun = computed((): SunPosition | undefined => {
  const view = { hour: hour.value, date: date.value, utcOffset: utcOffset.value };
  return (geo.value && sunPosition({ geo: geo.value, view })) ?? undefined;
});

/** Why the core would refuse this place or this time, if it would. */
export function refusalOfSun(asked: Pick<Document, "geo" | "view">): unknown {
  try {
    return void sunPosition(asked);
  } catch (error) {
    return error;
  }
}

/** Gives a viewer the sun of the view. An effect that calls this follows the hour, the date and the place. */
export function light(viewer: Viewer): void {
  if (sun.value) viewer.setSun(sun.value);
  else viewer.setHour(hour.value);
}
