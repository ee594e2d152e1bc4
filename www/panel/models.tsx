// A list of the user's own models, with their chances and groups.
import type { Distribution, Model } from "frontage";
import { FolderOpen, X } from "lucide-preact";
import { IconButton } from "../controls/buttons.tsx";
import { Choice, NumberBox } from "../controls/editors.tsx";
import { chooseFiles } from "../packs/choosing.ts";
import { hasMesh, isReadingArt } from "../state/art.ts";

const DISTRIBUTIONS: Distribution[] = ["random", "inTurn"];

export function ModelList({
  title,
  models,
  change,
}: {
  title: string;
  models: Model[];
  change: (models?: Model[]) => void;
}) {
  const lacksMeshes = !isReadingArt.value && models.some(({ name }) => !hasMesh(name));
  const row = (model: Model, i: number) => {
    const { name, chance = 1, distribution = "random" } = model;
    const set = (part: Partial<Model>) => change(models.with(i, { ...model, ...part }));
    return (
      <li class={model.variationOf ? "row variation" : "row"}>
        <span title={name}>{name}</span>
        {models.some(({ variationOf }) => variationOf === name) && (
          <Choice
            aria-label={`order of ${name} and its variations`}
            value={distribution}
            choices={DISTRIBUTIONS}
            change={(order) => set({ distribution: order as Distribution })}
          />
        )}
        <NumberBox aria-label={`chance of ${name}`} min={0} value={chance} change={(chance) => set({ chance })} />
      </li>
    );
  };
  return (
    <div class="control models">
      <div class="row">
        <h3>{title}</h3>
        <IconButton icon={FolderOpen} label="Choose GLB files" onClick={() => chooseFiles("models")} />
        {models.length > 0 && <IconButton icon={X} label="Use the built-in ones" onClick={() => change()} />}
      </div>
      {models.length > 0 && <ul>{models.map(row)}</ul>}
      <p class="help">
        {models.length === 0
          ? "Drop a folder of GLB files on the page."
          : lacksMeshes
            ? "These are stand-ins. Drop their files again to see them."
            : "A link keeps only their names and sizes."}
      </p>
    </div>
  );
}
