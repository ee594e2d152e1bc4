// The interface as facts: the types, the defaults of options, built-in names, columns and flags.
import { execFileSync } from "node:child_process";
import { districts, documentSchema, exportCsv, exportSchemas, kinds, materials, planBuilding, styles } from "frontage";
import { COMMAND } from "../support/command.js";
import { publicTypes } from "./types.js";

export const INTERFACE = new URL("interface.txt", import.meta.url);

export function currentInterface() {
  const { lines, inputs } = publicTypes();
  return { lines: [...new Set([...lines, ...defaults(), ...names(), ...columns(), ...flags()])].sort(), inputs };
}

/** A program leaves its defaults out, and so does a link. */
function defaults() {
  const whole = documentSchema();
  const schemas = [["Document", whole], ...Object.entries(whole.$defs), ...Object.entries(exportSchemas())];
  return schemas.flatMap(([name, { properties = {} }]) => {
    const given = Object.entries(properties).filter(([, option]) => (option.default ?? null) !== null);
    return given.map(([field, option]) => `default of ${name}.${field} is ${JSON.stringify(option.default)}`);
  });
}

/** Words that the types only call strings. */
function names() {
  const tables = { kind: kinds(), style: styles(), district: districts(), material: materials() };
  return [
    ...Object.entries(tables).flatMap(([noun, table]) => Object.keys(table).map((name) => `built-in ${noun} ${name}`)),
    ...furnishings().map((name) => `built-in furnishing ${name}`),
  ];
}

/** Only the refusal of an unknown one lists them all. */
function furnishings() {
  try {
    planBuilding({ kind: { extends: "inn", rooms: { taproom: { furnishing: "unknown" } } } });
  } catch ({ message }) {
    return /use one of (.+)/.exec(message)[1].match(/\w+/g);
  }
}

/** With their places, since a spreadsheet's formulas go by those. */
function columns() {
  // prettier-ignore
  const document = { blocks: [{ outline: [[0, 0], [20, 0], [20, 20], [0, 20]] }] };
  const { files } = exportCsv(document, { tables: exportSchemas().csv.$defs.CsvTable.enum, detail: "exterior" });
  return files.flatMap(({ name, bytes }) => {
    const [header] = new TextDecoder().decode(bytes).split(/\r?\n/, 1);
    return header.split(",").map((column, index) => `column ${index + 1} of ${name} is ${column}`);
  });
}

function flags() {
  const help = execFileSync(process.execPath, [COMMAND, "--help"], { encoding: "utf8" });
  return help.split(/\n {2}(?=-)/).flatMap((paragraph) => {
    const [, short, long, value] = /^(?:(-\w), )?(--[\w-]+)( <)?/.exec(paragraph) ?? [];
    const choices = /\(choices:([^)]+)/.exec(paragraph)?.[1].match(/"[^"]+"/g) ?? [];
    const facts = [value ? "takes a value" : "is a switch", ...choices.map((choice) => `takes ${choice}`)];
    return long ? [...facts, ...(short ? [`is also ${short}`] : [])].map((fact) => `flag ${long} ${fact}`) : [];
  });
}

/** What a program writes to use a fact: a word, a flag, a column, a field or a function. */
export function nameOf(line) {
  const forms = [/ may be "(.+)"$/, /^flag (\S+)/, /^(?:\S+ exports|built-in \w+|column .+ is) (\S+)$/];
  const [, name] = forms.map((form) => form.exec(line)).find(Boolean) ?? [];
  return name ?? /(\w+)(?:[?=]|\(\d*\))* /.exec(line.replace(/^default of /, ""))[1];
}

/**
 * A fact that is gone breaks programs if the docs have shown its name, and so does anything new that they would have
 * to give. A break with an upgrade step is allowed.
 */
export function compare(promised, { lines, inputs }, { documented, upgraded }) {
  const added = lines.filter((line) => !promised.includes(line));
  const isRequired = (line) => {
    const [, owner, part] = /^(\S+)(\.\w+|\(\d+\)) is /.exec(line) ?? [];
    const isKnown = owner && promised.some((old) => old.startsWith(`${owner}.`) || old.startsWith(`${owner}(`));
    return isKnown && (part.startsWith("(") || inputs.has(owner) || /\(\d+\)\??$/.test(owner));
  };
  // A type that the docs never name may be renamed.
  const masked = (line) => line.replace(/(?<!")\b[A-Z]\w+/g, (type) => (documented.has(type) ? type : "_"));
  const renamed = new Set(added.map(masked));
  // A list of words that has become any string still takes each of them.
  const holds = (line) => lines.includes(line) || lines.includes(line.replace(/ may be ".*"$/, " is string"));
  const isLost = (line) => !holds(line) && documented.has(nameOf(line)) && !renamed.has(masked(line));
  const unexplained = (found) => found.filter((line) => !upgraded.has(nameOf(line)));
  const gone = unexplained(promised.filter(isLost)).map((line) => `no longer true: ${line}`);
  return {
    added,
    breaks: [...gone, ...unexplained(added.filter(isRequired)).map((line) => `newly required: ${line}`)],
  };
}
