// The core's errors and warnings, which are written for programmers, in the words that the page's controls use.
import { titleOfOption, titlesAlong } from "./schema.ts";
import { capitalised, inWords } from "./words.ts";

/** Such as `blocks[0].edits[2].building.storeys`. */
const PATH = String.raw`[a-z]\w*(?:\.[\w-]+|\[\d+\])*`;
/** A path that says what a message is about: at its start, or at the start of a cause that it passes on. */
const SUBJECT = new RegExp(String.raw`(?<=^|: |\()(${PATH}): `, "g");
/** Within a sentence: an item of a list, a name in backticks, or a name in camel case that is no file's. */
const MENTION = /\b[a-z]\w*\[\d+\](?:\.\w+|\[\d+\])*|`[^`]*`|\b[a-z]+(?:[A-Z][a-z]+)+\b(?!\.\w)/g;
/** The user's own text, which the core puts in quotes. */
const QUOTED = /("(?:[^"\\]|\\.)*"|“[^”]*”)/;

/** Arguments that are the whole of what the user gave, so that a sentence can be about them. */
const WHOLES: Partial<Record<string, string>> = { input: "it", link: "it", text: "it", addTo: "the present plan" };

/** For options without a title, whose names would say little. */
const UNTITLED: Partial<Record<string, string>> = {
  at: "Position",
  brickWalls: "Walls",
  center: "Middle",
  edits: "Hand edits",
  geo: "Place on the map",
  insets: "Set-backs",
  kept: "Record of its buildings",
  layout: "Rooms",
  only: "What to export",
};

/** One item of a list whose title is not just the plural of that. */
const ITEMS: Partial<Record<string, string>> = {
  buildingRules: "Rule",
  removals: "Box",
  timing: "Stage",
  kit: "Model",
  catalogue: "Model",
  zones: "Painted block",
};

/** Advice that only a program can follow, and the names of types. They apply in this order. */
const REWORDINGS: [RegExp, string][] = [
  [/\.?[\w-]*: unknown option `([^`]*)`.*?(?= \(in this link|$)/, ": has a setting that Frontage does not know, “$1”"],
  [/unknown value `([^`]*)`, expected/, "cannot be “$1”; it must be"],
  [/(?<=: )(?:got|invalid length) .*?, expected /, "must be "],
  [/must be \[min, max\], but (\S+) is more than (\S+)/, "starts at $1, which is above its end at $2"],
  [/\[min, max\]/, "a range"],
  [/(?<=maxCoverage: must be from 0 to )1, got .*/, "100%"],
  [/\{ lon, lat \} or \{ crs, origin \}/, "a longitude and a latitude, or a grid and an origin"],
  [/\ban array\b/g, "a list"],
  [/\ban object(?: of options)?/g, "a group of settings"],
  [/\ba boolean\b/g, "true or false"],
  [/\ba string\b/g, "text"],
  [/\ban integer\b|(?<=must be )[iu](?:8|16|32|64|size)\b/g, "a whole number"],
  [/(?<=build in parts) with `only`/, ""],
  [/(?:for )?parts with `only`/, "a selection"],
  [/\[(-?[\d.]+), (-?[\d.]+)\]/g, "$1 m east, $2 m north"],
  [/^(.*?)(?: \(`[^`]*`\))?, room \d[\w, ]*, breaks `\w+`: it /, "The room “$1” "],
  [/^(.*?)(?: \(`[^`]*`\))? breaks `count`: /, "Too few rooms of the kind “$1”: "],
  [/\bRoom \w+ \(([^)]*)\)/, "The room “$1”"],
  [/\b(?:the )?room \d+ \(([^)]*)\)/g, "the room “$1”"],
  [/(?<=has no rooms: )footprint: /, "its footprint "],
  [/; pass an earlier result's .*/, ""],
  [/^(\d+) of `zones` lie on no block\./, "No block now lies under $1 of its painted places. Their paint is kept."],
  [
    /^(\d+) of `takenOver` lie on no block\./,
    "No block now lies where $1 of its blocks stood before being taken over or deleted.",
  ],
  [/^bbox: .*/, "There is nothing in that part"],
  [/^layers: .*/, "Tick something to build. Water and scenery alone can only be added to a map that is open"],
  [/ with `bbox`.*|; give `polygons`.*/, ""],
];

/**
 * A message of the core as a sentence: "blocks[0].lotWidth: must be…" as "Block 1, Lot width: must be…". With `within`,
 * the path is taken to start there, and the sentence does not say so: the reader knows which entry is meant.
 */
export function inSentence(message: string, within?: string): string {
  const own = within ? message.replace(/^\w+\[\d+\](?:\.|: )/, "").replace(/^edits\[\d+\]\.building\./, "") : message;
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), own).replace(/^: /, "it ");
  const parts = reworded.split(QUOTED).map((part, i) => {
    if (i % 2 === 1) return part;
    const subject = (whole: string, path: string, at: number) => {
      const isKnown = (i === 0 && at === 0) || titleOfOption(path.replace(/\W.*/, "")) !== undefined;
      if (WHOLES[path]) return `${WHOLES[path]} `;
      return isKnown ? `${pathInWords(path, within)}: ` : whole;
    };
    return withTitles(part.replace(SUBJECT, subject));
  });
  const text = parts.join("");
  // A file's name keeps its case.
  const sentence = /^\S+\.\w/.test(text) ? text : capitalised(text);
  return sentence.endsWith(".") ? sentence : `${sentence}.`;
}

/** A text with the titles of the options that it names, as a line of help may. */
export function withTitles(text: string): string {
  return text.replace(MENTION, (mention) => {
    if (/^\w+\[/.test(mention)) return pathInWords(mention).replace(/^./, (first) => first.toLowerCase());
    const name = mention.replace(/[`"]/g, "");
    const title = UNTITLED[name] ?? titleOfOption(name);
    if (title === undefined && name === mention) return mention;
    return `“${title ?? (/^[a-z]+[A-Z]/.test(name) ? inWords(name) : name)}”`;
  });
}

function pathInWords(path: string, within?: string): string {
  const steps = [...path.matchAll(/([\w-]+)(?:\[(\d+)\])?(?:\[\d+\])*/g)];
  const names = steps.map(([, name = ""]) => name);
  const titles = within ? titlesAlong([within, ...names]).slice(1) : titlesAlong(names);
  const words = steps.map(([, name = "", index], i) => {
    const title = titles[i] ?? UNTITLED[name] ?? inWords(name);
    // The index of a size or a position only says which of its numbers is meant.
    if (index === undefined || /size$|^center$|^at$/i.test(name)) return title;
    const item = ITEMS[name] ?? (title.endsWith("s") ? title.slice(0, -1) : `${title}, point`);
    return `${item} ${Number(index) + 1}`;
  });
  return words.join(", ");
}
