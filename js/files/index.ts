// `frontage/files`: what a user's file is, and the maps in an archive.
export { fileKind, type FileKind } from "./kind.js";
export { unpackMaps } from "./unpack.js";
