// Tells files apart, by their names and by their bytes.
export const isMesh = (name: string): boolean => /\.gl(b|tf)$/i.test(name);
export const isImage = (name: string): boolean => /\.(png|jpe?g|webp)$/i.test(name);
export const isJson = (name: string): boolean => /\.json$/i.test(name);
/** Credits and licences travel with the art. */
export const isNote = (name: string): boolean => /(\.(txt|md)|(^|\/)(licen[cs]e|readme|copying))$/i.test(name);

/** Whether a pack has any use for it. */
export const isReadable = (name: string): boolean =>
  isMesh(name) || isImage(name) || isJson(name) || isNote(name) || /\.bin$/i.test(name);

/** Whether a file that starts with these bytes is one for `readPack`. */
export function isPack(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Folders, and what systems leave in them. */
export const isLitter = (name: string): boolean =>
  /(^|[/\\])(__MACOSX([/\\]|$)|\.[^./\\]|(Thumbs\.db|desktop\.ini)$|$)/i.test(name);

export const baseOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const stemOf = (path: string): string => baseOf(path).replace(/\.[^.]*$/, "");

/** With "/" between folders, no way out of the pack, and accents composed as they are typed. */
export function tidyPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.normalize().split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** Files lose their folders and their capitals on the way, so the only file of that name anywhere will do too. */
export function findFile(files: ReadonlyMap<string, unknown>, path: string): string | undefined {
  const wanted = tidyPath(path);
  if (files.has(wanted)) return wanted;
  const alike = [...files.keys()].filter((name) => baseOf(name).toLowerCase() === baseOf(wanted).toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((name) => name.toLowerCase() === wanted.toLowerCase());
}

/** Tells files apart, though not ones made to collide. */
export function fingerprint(bytes: Uint8Array): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let i = 0; i < bytes.length; i++) {
    low = Math.imul(low ^ (bytes[i] ?? 0), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return [bytes.length, low, high].map((word) => (word >>> 0).toString(36)).join("-");
}

export function listed(names: readonly string[], most = 8): string {
  const more = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).join(", ") + more;
}
