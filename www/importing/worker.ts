// Reads maps off the main thread. It lives as long as the dialog, so a large file's memory goes with it.
import { expose } from "comlink";
import init, { importGeoJson, type ImportOptions } from "frontage";
import { textOf } from "../persistence/text.ts";

const importer = {
  async read(file: File, options: ImportOptions) {
    const [text] = await Promise.all([textOf(file), init()]);
    return importGeoJson(text, options);
  },
};

export type Importer = typeof importer;

expose(importer);
