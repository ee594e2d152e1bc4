// The editor of a number or a range. The slider spans the useful values; typing reaches the hard limits.
import { element } from "../dom.ts";
import type { Field, NumberShape } from "../schema.ts";
import type { Change, Editor } from "./control.ts";
import { toggleEditor } from "./simple.ts";

export function numberEditor(field: Field, shape: NumberShape, change: Change): Editor {
  const [min, max, step] = shape.slider;
  const isRange = shape.kind === "range";
  let values = isRange ? [min, max] : [min + Math.round((max - min) / 2 / step) * step];

  const emit = () => change(isRange ? values : values[0]);
  const set = (end: number, value: number) => {
    // One end of a range pushes the other before it.
    values = values.map((other, i) => (i === end ? value : i < end ? Math.min(other, value) : Math.max(other, value)));
    emit();
  };

  const names = isRange ? [`${field.title}, least`, `${field.title}, most`] : [field.title];
  const ends = names.map((ariaLabel, end) => {
    const box = element("input", { type: "number", step: "any", ariaLabel, placeholder: "–" });
    Object.assign(box, { min: shape.minimum ?? "", max: shape.maximum ?? "" });
    box.onchange = () => (Number.isNaN(box.valueAsNumber) ? change(undefined) : set(end, box.valueAsNumber));
    const thumb = element("input", { type: "range", ariaLabel, min: `${min}`, max: `${max}`, step: `${step}` });
    thumb.oninput = () => set(end, thumb.valueAsNumber);
    return { box, thumb };
  });

  const track = element("div", { className: `slider ${shape.kind}` }, ...ends.map(({ thumb }) => thumb));
  const unit = element("span", { className: "unit" }, shape.unit);
  const boxes = element("span", { className: "numbers" }, ...ends.map(({ box }) => box), unit);
  const onOff = field.nullable ? toggleEditor((on) => (on ? emit() : change(null))) : undefined;
  if (onOff) onOff.main.ariaLabel = `Use ${field.title}`;
  let shown: string | undefined;

  return {
    main: boxes.firstElementChild as HTMLElement,
    beside: onOff ? [boxes, onOff.main] : [boxes],
    below: track,
    show(value) {
      const isOn = value !== undefined && value !== null;
      if (isOn) values = values.map((_, end) => Number(Array.isArray(value) ? value[end] : value));
      // A result that arrives while a box is being typed in must not overwrite it.
      const isSame = shown === (shown = JSON.stringify(value ?? null));
      onOff?.show(isOn);
      track.classList.toggle("off", !isOn);
      ends.forEach(({ box, thumb }, end) => {
        thumb.value = String(values[end]);
        if (!isSame || !box.value || box !== document.activeElement) box.value = isOn ? String(values[end]) : "";
      });
      const shares = ends.map(({ thumb }) => (thumb.valueAsNumber - min) / (max - min));
      track.style.setProperty("--from", String(isRange ? shares[0] : 0));
      track.style.setProperty("--to", String(shares.at(-1)));
      // Where the thumbs meet, the one with more room to move lies on top.
      track.classList.toggle("high", (shares[0] ?? 0) > 0.5);
    },
  };
}
