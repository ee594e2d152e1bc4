// Reads maps and heights off the main thread. It lives as long as the dialog, so a large file's memory goes with it.
import { expose } from "comlink";
import init, { importGeoJson, importHeights, type HeightImportOptions, type ImportOptions } from "frontage";
import { textOf } from "../persistence/text.ts";

const importer = {
  async readMap(file: File, options: ImportOptions) {
    const [text] = await Promise.all([textOf(file), init()]);
    return importGeoJson(text, options);
  },
  async readHeights(file: File, options: HeightImportOptions) {
    const [bytes] = await Promise.all([file.arrayBuffer(), init()]);
    return importHeights(bytes, { ...options, name: file.name });
  },
};

export type Importer = typeof importer;

expose(importer);
