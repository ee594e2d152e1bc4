// The line that says whose map data a plan is made from: on the page, in its dialog and on a picture.
import { Dialog } from "../chrome/dialog.tsx";
import { TextBox, type Change } from "../controls/editors.tsx";
import { doc, edit } from "../state/document.ts";
import { dialog, isReadOnly } from "../state/view.ts";

/** Characters: the document's own limit. */
export const LONGEST_CREDIT = 500;

export function CreditLine() {
  const { credit } = doc.value;
  if (!credit) return null;
  if (isReadOnly.value) return <p id="credit">{credit}</p>;
  return (
    <button type="button" id="credit" title="Edit the credit line" onClick={() => (dialog.value = "credit")}>
      {credit}
    </button>
  );
}

export function CreditField({ value, change }: { value: string; change: Change<string> }) {
  return (
    <div class="control credit-field">
      <div class="row">
        <label for="credit-text">Credit line</label>
      </div>
      <TextBox id="credit-text" aria-describedby="credit-help" maxLength={LONGEST_CREDIT} {...{ value, change }} />
      <p id="credit-help" class="help">
        Whose map this is. It is shown on the page and goes into exports.
      </p>
    </div>
  );
}

export function CreditDialog() {
  return (
    <Dialog title="Credit" look="crediting">
      <CreditField
        value={doc.value.credit ?? ""}
        change={(credit, gesture) => edit((doc) => ({ ...doc, credit }), gesture)}
      />
    </Dialog>
  );
}

/** A picture of the view, with the credit in its corner. */
export async function credited(picture: Blob): Promise<Blob> {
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
