// Reads maps and heights off the main thread. It lives as long as the dialog, so a large file's memory goes with it.
import { expose } from "comlink";
import init, { importHeights, importMaps, type HeightImportOptions, type Import, type ImportOptions } from "frontage";
import { unpackMaps } from "frontage/files";
import { textOf } from "../persistence/text.ts";

export interface MapsRead extends Import {
  /** The rasters that are not in it. One that `isReadable` may be placed once the user says more of it. */
  unplaced: { index: number; reason: string; isReadable: boolean }[];
}

/** Samples along a side. Such a grid takes about a megabyte, which the autosave has room for. */
const SAMPLES = 1025;

/** One worker is only ever asked about one set of maps. */
let unpacked: Promise<{ name: string; text: string }[]> | undefined;

async function textsOf(files: File[]) {
  const maps = await unpackMaps(files);
  return Promise.all(maps.map(async (map) => ({ name: map.name, text: await textOf(map) })));
}

const importer = {
  async readMaps(files: File[], rasters: File[], options: ImportOptions, onProgress: (share: number) => void) {
    const [maps] = await Promise.all([(unpacked ??= textsOf(files)), init()]);
    let read: MapsRead;
    try {
      const texts = maps.map(({ text }) => text);
      read = { ...importMaps(texts, options, (share) => onProgress(share)), unplaced: [] };
    } catch (error) {
      const name = (_: string, index?: string) =>
        index && maps.length > 1 ? `${maps[Number(index)]?.name} ` : "text: ";
      throw new Error((error as Error).message.replace(/^texts(?:\[(\d+)\])?: /, name), { cause: error });
    }
    for (const [index, raster] of rasters.entries()) {
      const join = index > read.unplaced.length;
      try {
        const placing = { addTo: read.document, join, samples: SAMPLES, packed: true };
        const { document, warnings, found } = await importer.readHeights(raster, placing);
        if (found.crs === undefined) throw new Error("It does not say where it is.");
        const earlier = read.warnings.filter(({ code }) => !["altitudesIgnored", "partlyCovered"].includes(code));
        read = { ...read, document, warnings: [...earlier, ...warnings] };
      } catch (error) {
        const isReadable = await importer.readHeights(raster, { survey: true }).then(Boolean, () => false);
        read.unplaced.push({ index, reason: (error as Error).message, isReadable });
      }
    }
    return read;
  },
  async readHeights(file: File, options: HeightImportOptions) {
    const [bytes] = await Promise.all([file.arrayBuffer(), init()]);
    return importHeights(bytes, { ...options, name: file.name });
  },
};

export type Importer = typeof importer;

expose(importer);
