// The time of day in the bar, and the dialog for the place, the date and the clock that make the sun true.
import { Moon, Sun } from "lucide-preact";
import type { Geo, Location } from "frontage";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice, NumberBox } from "../controls/editors.tsx";
import { doc, edit } from "../state/document.ts";
import { geo, refusalOfSun, sun, USUAL_DATE } from "../state/sun.ts";
import { date, dialog, hour, isReadOnly, utcOffset } from "../state/view.ts";
import { clockTime, compassPoint } from "../words.ts";
import { Dialog } from "./dialog.tsx";

/** Of the sun of no particular place. */
const [SUNRISE, SUNSET] = [6, 19.5];
/** The equinoxes and the solstices, on which shadows are usually studied. */
const SEASONS = ["03-20", "06-21", "09-22", "12-21"];
/** Hours ahead of UTC: the whole ones, and the others that some country keeps. */
const OFFSETS = Array.from({ length: 27 }, (_, i) => i - 12)
  .concat(-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75)
  .sort((a, b) => a - b);
const COORDINATES = {
  lat: { label: "Latitude", most: 90, help: "Degrees north; south is negative." },
  lon: { label: "Longitude", most: 180, help: "Degrees east; west is negative." },
  rotation: { label: "Grid rotation", most: 360, help: "Degrees that the grid's north lies east of true north." },
};

const shownDate = () => date.value ?? USUAL_DATE;
const dayInWords = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
const offsetInWords = (hours: number) => `UTC${hours < 0 ? "−" : "+"}${clockTime(Math.abs(hours))}`;
const clockInWords = () => (utcOffset.value === undefined ? "local solar time" : offsetInWords(utcOffset.value));

function HourSlider({ id }: { id?: string }) {
  return (
    <span class="slider" style={{ "--from": "0", "--to": String(hour.value / 24) }}>
      <input
        id={id}
        type="range"
        aria-label={id ? undefined : "Time of day"}
        aria-valuetext={clockTime(hour.value)}
        min={0}
        max={24}
        step={0.25}
        value={hour.value}
        onInput={({ currentTarget }) => (hour.value = currentTarget.valueAsNumber)}
      />
    </span>
  );
}

/** Its sun is the way to the dialog. It shows the date once that has a bearing on the light. */
export function TimeOfDay() {
  const isDay = sun.value ? sun.value.altitude >= 0 : hour.value >= SUNRISE && hour.value < SUNSET;
  const Sky = isDay ? Sun : Moon;
  const day = sun.value && dayInWords(shownDate());
  return (
    <div class="hour" title={day ? `Time of day, in ${clockInWords()}` : "Time of day"}>
      <button
        type="button"
        class="day"
        title="Date and place"
        aria-label={day ? `${day}: date and place` : "Date and place"}
        onClick={() => (dialog.value = "sun")}
      >
        <Sky />
        {day && <span>{day}</span>}
      </button>
      <HourSlider />
      <span aria-hidden="true">{clockTime(hour.value)}</span>
    </div>
  );
}

function Field({
  id,
  label,
  help,
  children,
}: {
  id: string;
  label: string;
  help?: string;
  children: ComponentChildren;
}) {
  return (
    <div class="control">
      <div class="row">
        <label for={id}>{label}</label>
        {children}
      </div>
      {help && <p class="help">{help}</p>}
    </div>
  );
}

function locationOf(given?: Geo): Partial<Location> {
  return (given && "crs" in given ? given.location : given) ?? {};
}

/** A grid keeps its own coordinates, for maps and exports, and has its place beside them. */
function withLocation(given: Geo | undefined, location?: Location): Geo | undefined {
  if (given && "crs" in given) return { ...given, location };
  return location && { lon: location.lon, lat: location.lat };
}

/** Both coordinates are needed before the work has a place, so the first waits here for the second. */
function Place() {
  const given = geo.value;
  const [waiting, setWaiting] = useState<Partial<Location>>();
  const [fault, setFault] = useState<string>();
  const location = waiting ?? locationOf(given);
  const grid = given && "crs" in given ? given : undefined;
  if (grid && !grid.location && sun.value) return <p class="help">The place comes from the map's grid, {grid.crs}.</p>;

  const place = (to?: Location) => {
    setWaiting(undefined);
    edit((doc) => ({ ...doc, geo: withLocation(doc.geo, to) }));
  };
  const change = (name: keyof Location, value?: number) => {
    const { label, most } = COORDINATES[name];
    const isInRange = Math.abs(value ?? 0) <= most;
    setFault(isInRange ? undefined : `${label} must be from −${most} to ${most}.`);
    if (!isInRange) return;
    const changed: Partial<Location> = { ...location, [name]: value };
    const { lon, lat, rotation } = changed;
    if (lon === undefined || lat === undefined) setWaiting(changed);
    else place({ lon, lat, rotation });
  };
  const names: (keyof Location)[] = grid ? ["lat", "lon", "rotation"] : ["lat", "lon"];
  return (
    <>
      {!sun.value && (
        <p>
          {grid ? `Frontage cannot find the grid ${grid.crs} on the earth.` : "This work has no place on the earth."}{" "}
          Give its latitude and longitude, and the sun stands where it would on any date.
        </p>
      )}
      {names.map((name) => (
        <Field key={name} id={`sun-${name}`} {...COORDINATES[name]}>
          <NumberBox id={`sun-${name}`} value={location[name]} change={(value) => change(name, value)} />
        </Field>
      ))}
      {fault && <p role="alert">{fault}</p>}
      {sun.value && !grid && (doc.value.credit ?? doc.value.terrain?.grid) && (
        <p class="help">Another place also moves the work on the map, in exports and later imports.</p>
      )}
      {sun.value && (
        <button type="button" onClick={() => place(undefined)}>
          Remove the place
        </button>
      )}
    </>
  );
}

/** A date that is only half typed changes nothing. */
function chooseDate(day: string): void {
  if (!refusalOfSun({ view: { date: day } })) date.value = day === USUAL_DATE ? undefined : day;
}

function Time() {
  const offsets = [...new Set([...OFFSETS, utcOffset.value ?? 0])];
  const clockHelp =
    utcOffset.value === undefined
      ? "In local solar time, the sun is highest at 12:00."
      : "Summer time is not added: choose the offset that holds on this date.";
  return (
    <>
      <Field id="sun-date" label="Date">
        <input
          id="sun-date"
          type="date"
          required
          min="1800-01-01"
          max="2200-12-31"
          value={shownDate()}
          onInput={({ currentTarget }) => chooseDate(currentTarget.value)}
          onBlur={({ currentTarget }) => (currentTarget.value = shownDate())}
        />
      </Field>
      <div class="segments" role="group" aria-label="Equinoxes and solstices">
        {SEASONS.map((season) => `${shownDate().slice(0, 4)}-${season}`).map((day) => (
          <button type="button" aria-pressed={day === shownDate()} onClick={() => chooseDate(day)}>
            {dayInWords(day)}
          </button>
        ))}
      </div>
      <Field id="sun-hour" label="Hour">
        <HourSlider id="sun-hour" />
        <span aria-hidden="true">{clockTime(hour.value)}</span>
      </Field>
      <Field id="sun-clock" label="Clock" help={clockHelp}>
        <Choice
          id="sun-clock"
          value={utcOffset.value?.toString()}
          automatic="Local solar time"
          choices={offsets.map(String)}
          labels={Object.fromEntries(offsets.map((offset) => [offset, offsetInWords(offset)]))}
          change={(offset) => (utcOffset.value = offset === undefined ? undefined : Number(offset))}
        />
      </Field>
    </>
  );
}

/** When it is and where the sun stands, as a sentence. Nothing without a place. */
export function sunInWords(): string | undefined {
  if (!sun.value) return undefined;
  const { azimuth, altitude } = sun.value;
  const height = `${Math.abs(altitude).toFixed(1)}° ${altitude < 0 ? "below" : "above"} the horizon`;
  const bearing = `${compassPoint((450 - azimuth) % 360).toLowerCase()} (${Math.round(azimuth)}°)`;
  return `On ${dayInWords(shownDate())} at ${clockTime(hour.value)}, ${clockInWords()}, the sun is ${height}, in the ${bearing}.`;
}

export function SunDialog() {
  return (
    <Dialog title="Date and place" look="sun">
      {!isReadOnly.value && <Place />}
      {sun.value ? <Time /> : isReadOnly.value && <p>This work has no place on the earth, so its sun has no date.</p>}
      <p class="bearing" aria-live="polite">
        {sunInWords()}
      </p>
    </Dialog>
  );
}
