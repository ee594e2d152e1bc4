// The public types of the entries, one fact to a line, so that an addition changes no line that was there.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ENTRIES = {
  frontage: "index",
  "frontage/viewer": "viewer/index",
  "frontage/three": "three/index",
  "frontage/pack": "pack/index",
  "frontage/files": "files/index",
  "frontage/worker": "worker/index",
};
const printer = ts.createPrinter({ removeComments: true });

const fileOf = (name) => fileURLToPath(new URL(`../../pkg/${name}.d.ts`, import.meta.url));
const print = (node) =>
  printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, " ").replaceAll("core.", "");
const optional = (node) => (node.questionToken ? "?" : "");

/** An input is a type that a caller writes, so that a new field of it breaks them unless it is optional. */
export function publicTypes() {
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(Object.values(ENTRIES).map(fileOf), options, hostOfOurFiles(options));
  const checker = program.getTypeChecker();
  const [lines, declared, inputs] = [[], new Map(), new Set()];
  const noteInputs = (node, isInput) => {
    if (isInput && ts.isTypeReferenceNode(node)) inputs.add(print(node.typeName));
    // What a callback is handed goes the other way.
    ts.forEachChild(node, (child) => noteInputs(child, isInput !== ts.isParameter(child)));
  };

  for (const [entry, file] of Object.entries(ENTRIES)) {
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(fileOf(file))))) {
      const [node] = (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations;
      lines.push(`${entry} exports ${symbol.name}`, ...factsOf(symbol.name, node));
      declared.set(symbol.name, node);
      noteInputs(node, false);
    }
  }
  for (const name of inputs) if (declared.has(name)) noteInputs(declared.get(name), true);
  return { lines, inputs };
}

/** Three.js's own declarations are slow to read, and no promise of ours. */
function hostOfOurFiles(options) {
  const host = ts.createCompilerHost(options);
  return { ...host, fileExists: (name) => !/node_modules.(@types.)?three/.test(name) && host.fileExists(name) };
}

function factsOf(name, node) {
  if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
    const bases = (node.heritageClauses ?? []).map((clause) => `${name} ${print(clause).trim()}`);
    return [...bases, ...node.members.flatMap((member) => factsOf(`${name}.${labelOf(member)}`, member))];
  }
  if (node.parameters) {
    const parameters = node.parameters.flatMap((it, index) => factsOf(`${name}(${index})${optional(it)}`, it));
    return [...parameters, ...(node.type ? [`${name}() gives ${print(node.type)}`] : [])];
  }
  const { type } = node;
  if (ts.isFunctionTypeNode(type) || ts.isTypeLiteralNode(type)) return factsOf(name, type);
  // More words or forms may join a union, but not the null that would trip up a reader.
  const isOpen = ts.isUnionTypeNode(type) && ts.isTypeAliasDeclaration(node);
  return isOpen ? type.types.map((member) => `${name} may be ${print(member)}`) : [`${name} is ${print(type)}`];
}

const labelOf = (member) => `${print(member.name)}${optional(member)}${ts.isSetAccessor(member) ? "=" : ""}`;
