// The command line, read into what is asked for.
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { extname, join, sep } from "node:path";
import { Command, Option } from "commander";
import type { Detail, HeightImportOptions, ImportOptions, Point } from "../index.js";
import { exportFlags, EXTENSION, HEIGHT_FLAGS, MAP_FLAGS, Override, type Flags } from "./flags.js";
import { formatsByExtension, schemas, WHOLE, type Format } from "./formats.js";
import { count, metres, numbers, oneSeed, part, seedRange, words } from "./values.js";

interface Settings {
  seed?: string;
  seeds?: string[];
  detail?: Detail;
  only?: string[];
  origin?: Point;
  /** Paths. */
  heights?: string[];
  pack?: string[];
  tileSize?: number;
  tiles?: string[];
  part?: [number: number, of: number];
  listTiles?: boolean;
  tileset?: boolean;
  jobs: number;
  quiet?: boolean;
}

export interface Request extends Settings {
  /** A path, a link, or "-" for standard input. */
  input: string;
  /** The paths of more maps and heights of the same place. */
  further: string[];
  /** Nothing if tiles are only listed. The path "-" is standard output. */
  output?: { path: string; format: Format; extension: string };
  exportOptions: Record<string, unknown>;
  importOptions: ImportOptions;
  heightOptions: HeightImportOptions;
}

const EXAMPLES = `
Examples:
  frontage town.json -o town.glb
  frontage "#seed=harbour" --detail interior --collision -o harbour.glb
  frontage inn.json --seeds 1..20 -o inns/inn.dd2vtt
  frontage town.json --only quay:b4 --drawings floorPlans -o plans.svg
  frontage map.geojson --bbox 4.88,52.36,4.89,52.37 -o map.json
  frontage map.osm dem.tif -o town.glb
  frontage buildings.zip streets.geojson --kind hospital=office -o town.json
  frontage hill.png --cell 2 --height-range 0,120 -o hill.json
  frontage town.json --pack art/ -o town.glb
  frontage town.json --tile-size 250 -o tiles/town.glb
  cat town.json | frontage --format csv --tables lots -o -

Where an export gives several files, each is named after the output: town-lots.csv, town-rooms.csv.`;

const DETAILS: Detail[] = ["massing", "facades", "exterior", "interior", "bricks"];

// prettier-ignore
function declare(formats: Map<Format, Flags>): Command {
  const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
  const extensions = [...formatsByExtension().keys()];
  const command = new Command("frontage")
    .description("Turns a Frontage document, a pack that holds one, a link, maps or a file of heights into models, plans, maps and schedules.")
    .argument("[input]", "a file, a link in quotes, or - for standard input, which is the default")
    .argument("[more...]", "further maps and files of heights of the same place")
    .option("-o, --output <file>", `the file to write, or - for standard output; its extension picks the format: .${extensions.join(" .")}`)
    .addOption(new Option("--format <format>", "the format, where no extension tells it").choices(extensions))
    .option("--seed <seed>", "a new seed for the document: a number or any text", oneSeed)
    .addOption(new Option("--seeds <from..to>", "one export for each seed of a range, such as 1..20").argParser(seedRange).conflicts("seed"))
    .addOption(new Option("--detail <detail>", "how much of each building to make").choices(DETAILS))
    .option("--only <entry[:lot]>", "just this entry or lot; may be repeated", (name, earlier?: string[]) => [...(earlier ?? []), name])
    .option("--origin <east,north>", "subtracted from every position", numbers(2))
    .option("--heights <file>", "a file of heights to put under the input; repeat it to join several", (path, earlier?: string[]) => [...(earlier ?? []), path])
    .option("--pack <file-or-folder>", "your own parts and materials, as a zip or a folder; may be repeated", (path, earlier?: string[]) => [...(earlier ?? []), path])
    .option("-j, --jobs <count>", "how many seeds or tiles to make at once", count, availableParallelism())
    .option("-q, --quiet", "print errors only")
    .version(version, "-v, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .addHelpText("after", EXAMPLES)
    .optionsGroup("Tiles:")
    .addOption(new Option("--tile-size <metres>", "write square tiles on a shared origin, and an index of them").argParser(metres).conflicts(["only", "seeds"]))
    .option("--tileset", "also write them as OGC 3D Tiles, with a coarse file for each; .glb only")
    .option("--list-tiles", "print the tiles' names, and write nothing")
    .option("--tiles <names>", "make just these tiles, such as e0n0,w1n0", words)
    .addOption(new Option("--part <n/of>", "make just this share of the tiles, such as 2/8").argParser(part).conflicts("tiles"));
  const groups = [...formats].map(([format, flags]): [string, Flags] => [`For .${format}:`, flags]);
  for (const [title, flags] of [...groups, ["For maps as input:", MAP_FLAGS] as const, ["For a file of heights:", HEIGHT_FLAGS] as const]) {
    // Two formats may have an option of one name.
    const isNew = (flag: Option) => command.options.every(({ long }) => long !== flag.long);
    for (const flag of Object.values<Option>(flags).filter(isNew)) {
      command.addOption(flag.helpGroup(title));
      if (flag instanceof Override) command.addOption(flag.negation.helpGroup(title));
    }
  }
  return command;
}

/** Ends the process after `--help`, `--version` or a mistake. */
export function readRequest(): Request {
  const formats = exportFlags();
  const command: Command = declare(formats);
  if (process.argv.length <= 2) command.help({ error: true });
  const { output: path, format, ...settings } = command.parse().opts<Settings & { output?: string; format?: string }>();
  const refuse = (reason: string): never => command.error(`error: ${reason}`);
  const given = (flags: Flags) =>
    Object.entries(flags).filter(([, flag]) => command.getOptionValueSource(flag.attributeName()) === "cli");
  const valuesOf = (flags: Flags = {}) =>
    Object.fromEntries(given(flags).map(([name, flag]) => [name, command.getOptionValue(flag.attributeName())]));

  if (!command.args[0] && process.stdin.isTTY) refuse("name a file or a link to read; see --help");
  if ((settings.listTiles ?? settings.tiles ?? settings.part ?? settings.tileset) && !settings.tileSize) {
    refuse("--tileset, --list-tiles, --tiles and --part need --tile-size");
  }
  if (!path && !settings.listTiles) refuse("name the file to write, as in -o town.glb");
  if (path === "-" && (settings.seeds ?? settings.tileSize)) refuse("seeds and tiles cannot go to standard output");

  const output = path ? outputOf(path, format, refuse) : undefined;
  if (output && settings.tileset && output.format !== "glb")
    refuse(`--tileset is for .glb files, and ${path} is not one`);
  const exportOptions = valuesOf(output && formats.get(output.format));
  for (const [other, flags] of output ? formats : []) {
    const stray = given(flags).find(([name]) => !(name in exportOptions));
    if (stray) refuse(`${stray[1].long} is for .${other} files, and ${path} is not one`);
  }
  if (
    output &&
    WHOLE.includes(output.format) &&
    (settings.only ?? settings.detail ?? settings.origin ?? settings.tileSize)
  ) {
    refuse(
      `a .${output.format} file holds the whole document, so it takes no --only, --detail, --origin or --tile-size`,
    );
  }
  if (output && schemas().get(output.format)?.properties[EXTENSION]) exportOptions[EXTENSION] = output.extension;
  const imports = { importOptions: valuesOf(MAP_FLAGS), heightOptions: valuesOf(HEIGHT_FLAGS) };
  return {
    ...settings,
    input: command.args[0] ?? "-",
    further: command.args.slice(1),
    output,
    exportOptions,
    ...imports,
  };
}

function outputOf(path: string, asked: string | undefined, refuse: (reason: string) => never): Request["output"] {
  const formats = formatsByExtension();
  if (path.endsWith(sep) || path.endsWith("/")) {
    refuse(`${path} is a folder; name a file in it, as in ${join(path, `town.${asked ?? "glb"}`)}`);
  }
  const extension = (asked ?? extname(path).slice(1)).toLowerCase();
  const format = formats.get(extension);
  const known = [...formats.keys()].join(", .");
  return {
    path,
    extension,
    format: format ?? refuse(`the format of ${path} is unknown; end it in .${known}, or give --format`),
  };
}
