// A file's text.

/** Unlike `Blob.text`, a `FileReader` heeds a byte order mark. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("It could not be read."));
    reader.readAsText(file);
  });
}
