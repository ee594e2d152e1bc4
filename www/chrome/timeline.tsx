// The timeline's bar, and under it the tools for a scaffold.
import { Brush, Combine, Download, Eraser, FolderOpen, Minus, Palette, Pause, Play } from "lucide-preact";
import { RectangleHorizontal, RotateCcw, TrainTrack, X, type LucideIcon } from "lucide-preact";
import {
  brushOrder,
  chooseTool,
  scaffold,
  scaffoldTool,
  setScaffold,
  type ScaffoldTool,
} from "../construction/site.ts";
import { isPlaying, scrubTo, showsOrder, site, togglePlaying, toggleTimeline } from "../construction/timeline.ts";
import { IconButton } from "../controls/buttons.tsx";
import { isWall } from "../entries/wall.ts";
import { loadTiming, saveTiming, stages } from "../persistence/timing.ts";
import { currentEntry } from "../state/selection.ts";
import { isReadOnly, progress } from "../state/view.ts";
import { inWords } from "../words.ts";

const TOOLS: [ScaffoldTool, LucideIcon, string][] = [
  ["pole", Minus, "Add a pole"],
  ["plank", RectangleHorizontal, "Add a plank"],
  ["ladder", TrainTrack, "Add a ladder"],
  ["remove", Eraser, "Remove a piece"],
  ["paint", Brush, "Paint the order"],
];

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** The houses of a block are each at a stage of their own, and a wall has but one. */
function stageAt(share: number): string | undefined {
  const entry = currentEntry.value;
  const isOneBuilding = site.value?.lot !== undefined || entry?.type.list === "buildings";
  const stage = stages.value.findLast(({ start, end }) => start <= share && share < end);
  return isOneBuilding && entry && !isWall(entry) && stage ? inWords(stage.name) : undefined;
}

function Slider({ label, value, change }: { label: string; value: number; change: (share: number) => void }) {
  return (
    <span class="slider" style={{ "--from": "0", "--to": String(value) }}>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={percent(value)}
        min={0}
        max={1}
        step={0.005}
        value={value}
        onInput={({ currentTarget }) => change(currentTarget.valueAsNumber)}
      />
    </span>
  );
}

export function Timeline() {
  if (!site.value) return null;
  const share = progress.value ?? 1;
  return (
    <div id="timeline" class="card" role="group" aria-label="Construction">
      <div class="bar">
        <IconButton
          icon={isPlaying.value ? Pause : Play}
          label={isPlaying.value ? "Pause" : "Play"}
          onClick={togglePlaying}
        />
        <Slider label="Progress" value={share} change={scrubTo} />
        <span class="figure">{stageAt(share) ?? percent(share)}</span>
        <IconButton
          icon={Palette}
          label="Colour by order"
          aria-pressed={showsOrder.value}
          onClick={() => (showsOrder.value = !showsOrder.value)}
        />
        <IconButton icon={Download} label="Save the timing" onClick={saveTiming} />
        {!isReadOnly.value && <IconButton icon={FolderOpen} label="Load a timing" onClick={loadTiming} />}
        <IconButton icon={X} label="Close the timeline" onClick={toggleTimeline} />
      </div>
      <ScaffoldTools />
    </div>
  );
}

function ScaffoldTools() {
  const now = scaffold.value;
  if (!now) return null;
  const choose = (tool: ScaffoldTool) => {
    chooseTool(tool);
    isPlaying.value = false;
    if (tool === "paint") showsOrder.value = scaffoldTool.value === "paint";
  };
  return (
    <div class="bar" role="group" aria-label="Scaffolding">
      <span class="title">Scaffolding</span>
      {TOOLS.map(([tool, icon, label]) => (
        <IconButton icon={icon} label={label} aria-pressed={scaffoldTool.value === tool} onClick={() => choose(tool)} />
      ))}
      {scaffoldTool.value === "paint" && (
        <Slider label="Order to paint" value={brushOrder.value} change={(order) => (brushOrder.value = order)} />
      )}
      <IconButton
        icon={Combine}
        look="last"
        label="Merge into one mesh"
        aria-pressed={now.bake === true}
        onClick={() => setScaffold({ ...now, bake: !now.bake || undefined })}
      />
      <IconButton icon={RotateCcw} label="Reset the scaffolding" onClick={() => setScaffold(undefined)} />
    </div>
  );
}
