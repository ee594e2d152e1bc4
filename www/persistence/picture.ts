// The view as a picture file.
import { viewer } from "../stage/stage.ts";
import { doc } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { messageOf } from "../words.ts";
import { download } from "./files.ts";

export async function savePicture(): Promise<void> {
  try {
    if (viewer) download(await credited(await viewer.snapshot()), "png");
  } catch (error) {
    say("sharing", { text: messageOf(error) });
  }
}

/** A picture of the view, with the credit in its corner. */
async function credited(picture: Blob): Promise<Blob> {
  const { credit } = doc.value;
  if (!credit) return picture;
  const image = await createImageBitmap(picture);
  const [{ width, height }, size] = [image, Math.max(Math.round(image.width / 110), 10)];
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.drawImage(image, 0, 0);
  pen.font = `${size}px sans-serif`;
  const length = Math.min(pen.measureText(credit).width, width - size);
  pen.fillStyle = "#fcfaf5dd";
  pen.fillRect(width - length - size, height - 1.6 * size, length + size, 1.6 * size);
  pen.fillStyle = "#2b2620";
  pen.fillText(credit, width - length - size / 2, height - 0.45 * size, length);
  return canvas.convertToBlob();
}
