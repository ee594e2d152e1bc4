// The selected block or building under other seeds, to pick from.
import type { Document } from "frontage";
import { createViewer, type Viewer } from "frontage/viewer";
import { Dices } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { withSeed } from "../entries/changes.ts";
import { findEntry, shownEntriesOf, type Address } from "../entries/index.ts";
import { documentAround, groundUnder, neighboursOf } from "../entries/neighbours.ts";
import { isTown } from "../entries/town.ts";
import { inWorker } from "../generation/jobs.ts";
import { inSentence } from "../phrasing.ts";
import { rollSeed } from "../seeds.ts";
import { frontAzimuth, isSubject, LENSES } from "../showing/cameras.ts";
import { pinnedQuality, viewer as mainViewer } from "../stage/stage.ts";
import { dressed } from "../state/art.ts";
import { doc, edit } from "../state/document.ts";
import { selectedBuilding, subject } from "../state/selection.ts";
import { light } from "../state/sun.ts";
import { messageOf } from "../words.ts";
import { closeDialog, Dialog } from "./dialog.tsx";

const TILES = 6;
/** Degrees: low enough to show a facade. */
const ONTO_FACADE = 18;

/** Metres of land round a candidate on a terrain. */
const HORIZON = 600;

const rollSeeds = () => [...new Set(Array.from({ length: TILES }, rollSeed))];

/** Only the entry in question and its neighbours, so that a large document costs nothing. */
function candidate(address: Address, seed: string): Document {
  const changed = withSeed(doc.value, address, seed);
  const entry = findEntry(changed, address.entry);
  if (!entry) return {};
  // On a terrain it stands alone in its land, in which neighbours that are not drawn would leave holes.
  const terrain = entry.terrain && {
    ...entry.terrain,
    streets: isTown(entry) ? entry.terrain.streets : groundUnder(shownEntriesOf(doc.value), entry)?.streets,
  };
  if (terrain)
    return { ...documentAround([{ ...entry, id: address.entry }], []), terrain: { ...terrain, horizon: HORIZON } };
  // A town would have to be laid out here for each seed to find its neighbours.
  const neighbours = isTown(entry) ? [] : neighboursOf(shownEntriesOf(changed), [entry]);
  return documentAround([{ ...entry, id: address.entry }], neighbours);
}

async function pictureOf(viewer: Viewer, address: Address, seed: string): Promise<Blob> {
  viewer.setScene(dressed(await inWorker((jobs) => jobs.preview(candidate(address, seed), address))));
  const [isBuilding, azimuth] = [selectedBuilding.value !== undefined, frontAzimuth() ?? mainViewer?.camera.azimuth];
  viewer.frame({
    azimuth,
    elevation: isBuilding ? ONTO_FACADE : LENSES.orbit.elevation + 8,
    only: (owner) => (address.lot ?? owner.lot) === owner.lot && (isBuilding ? owner.floor !== null : isSubject(owner)),
  });
  return viewer.snapshot();
}

/** The pictures arrive one by one, from a small viewer of their own in `darkroom`. */
function usePictures(address: Address | undefined, seeds: string[]) {
  const darkroom = useRef<HTMLDivElement>(null);
  const [pictures, setPictures] = useState<Record<string, string>>({});
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    const urls: string[] = [];
    const develop = async (container: HTMLElement, address: Address) => {
      const viewer = await createViewer(container, { quality: pinnedQuality() ?? 2 });
      try {
        viewer.canvas.tabIndex = -1;
        light(viewer);
        for (const seed of seeds) {
          const picture = isWanted && (await pictureOf(viewer, address, seed));
          if (!picture || !isWanted) return;
          const url = URL.createObjectURL(picture);
          urls.push(url);
          setPictures((earlier) => ({ ...earlier, [seed]: url }));
        }
      } finally {
        viewer.destroy();
      }
    };
    if (darkroom.current && address)
      develop(darkroom.current, address).catch((error) => setFailure(inSentence(messageOf(error), "blocks")));
    return () => {
      isWanted = false;
      urls.forEach((url) => URL.revokeObjectURL(url));
    };
  }, [seeds]);
  return { darkroom, pictures, failure };
}

export function ContactSheet() {
  const [address] = subject.value;
  const [seeds, setSeeds] = useState(rollSeeds);
  const { darkroom, pictures, failure } = usePictures(address, seeds);
  const pick = (seed: string) => {
    closeDialog();
    if (address) edit((doc) => withSeed(doc, address, seed));
  };
  return (
    <Dialog title="Other seeds" look="seeds">
      <div ref={darkroom} class="darkroom" aria-hidden="true" />
      {failure && <p role="alert">{failure}</p>}
      <div class="tiles">
        {seeds.map((seed) => (
          <button type="button" key={seed} class="tile" onClick={() => pick(seed)}>
            {pictures[seed] ? <img src={pictures[seed]} alt="" /> : <span class="waiting" />}
            {seed}
          </button>
        ))}
      </div>
      <footer>
        <p class="help">Pick one to use it. Hand edits stay, and Undo goes back.</p>
        <button type="button" onClick={() => setSeeds(rollSeeds())}>
          <Dices />
          More seeds
        </button>
      </footer>
    </Dialog>
  );
}
