// Packs going out of the page.
import type { Document, Library } from "frontage";
import { modelOfPart, withoutSet } from "../entries/library-files.ts";
import { withModelFiles } from "../entries/library-joining.ts";
import { withLibraryChange, namesIn } from "../entries/library.ts";
import { withBuiltInStylesBack } from "../entries/styles.ts";
import { download, wholeDocument } from "../persistence/files.ts";
import { thisRelease } from "../persistence/release.ts";
import { track } from "../state/activity.ts";
import { missingFiles } from "../state/art.ts";
import { library } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { messageOf, someOf } from "../words.ts";
import { packOf } from "./gathering.ts";

function attempt(save: () => Promise<void>): void {
  say("sharing", undefined);
  void track(save().catch((error: unknown) => say("sharing", { text: `Nothing was saved. ${messageOf(error)}` })));
}

async function saveZip(own: Library, title?: string, work?: Document): Promise<void> {
  const lacking = [...new Set(missingFiles.value.map(withoutSet))];
  const [{ writePack }, pack] = await Promise.all([import("frontage/pack"), packOf(own)]);
  const document: Document | undefined = work && { version: 1, ...work, library: pack.library, release: thisRelease() };
  const name = download(new Blob([writePack({ ...pack, document })], { type: "application/zip" }), "zip", title);
  if (lacking.length > 0)
    say("sharing", { text: `${name} lacks what is missing here: ${someOf(lacking)}.`, look: "warning" });
}

export function saveWithFiles(): void {
  const work = withModelFiles(wholeDocument(), []);
  attempt(() => saveZip(work.library ?? {}, undefined, work));
}

/** The library alone. The models of its rows, and which style every building has, belong to the work. */
export function savePack(): void {
  const models = namesIn(library.value, "parts").filter((name) => modelOfPart(name) !== undefined);
  const parts = Object.fromEntries(models.map((name) => [name, undefined]));
  const { library: own = {} } = withBuiltInStylesBack(withLibraryChange({ library: library.value }, { parts }));
  attempt(() => saveZip(own, `${namesIn(own, "styles")[0] ?? "frontage"} pack`));
}

export function saveBuiltInParts(): void {
  attempt(async () => {
    const { exportParts } = await import("frontage/pack");
    download(new Blob([await exportParts()], { type: "model/gltf-binary" }), "glb", "frontage parts");
  });
}
