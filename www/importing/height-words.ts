// What the importer says of a file of heights, in the words of the dialog's own controls.
import { inSentence } from "../phrasing.ts";

export const TITLES = {
  cell: "Cell size",
  tile: "Tile",
  scale: "Height of one unit",
  noData: "No data",
  crs: "Grid",
  range: "Height of black and of white",
  offset: "Height of black",
  credit: "Credit line",
};

/** Advice about options that the dialog does not have. */
const REWORDINGS: [RegExp, string][] = [
  [/^bytes: /, "It "],
  [/place it with `at`/, "put it under the middle of the plan"],
  [/; `within` chooses another part|, or `unit` for feet| or `bbox`/, ""],
  [/`(gdal[^`]*)`/, "$1"],
];

export function inDialogWords(message: string): string {
  const titled = (whole: string, name: string) => {
    const title = (TITLES as Partial<Record<string, string>>)[name];
    return title ? `“${title}”` : whole;
  };
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message);
  return inSentence(reworded.replace(/^(\w+)[\d[\]]*:/, titled).replace(/`(\w+)`/g, titled));
}
