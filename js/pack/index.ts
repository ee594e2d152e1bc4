// The entry for a user's own art. Only `exportParts` needs the core to be loaded. A file that is broken or too large
// throws a `FrontageError` whose `path` is its name.
export type * from "../assets.js";
export type * from "./types.js";
export { loadAssets } from "./assets.js";
export { packFromFiles } from "./folder.js";
export { joinPacks, withPack } from "./joining.js";
export { PACK_LIMITS } from "./limits.js";
export { isPack } from "./names.js";
export { withAssets } from "./scene.js";
export { exportParts } from "./sheet.js";
export { readPack, writePack } from "./zip.js";
