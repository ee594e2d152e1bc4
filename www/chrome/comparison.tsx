// Two options side by side: their pictures, their figures, and what can be done with each.
import type { Document } from "frontage";
import { Download, Scan, Trash2, Video } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isOnShow, keepOption, optionAt, removeOption, renameOption, returnTo } from "../comparing/options.ts";
import type { Option } from "../comparing/options.ts";
import { Pictures } from "../comparing/pictures.ts";
import { csvOf, differenceInWords, linesOf, type Line } from "../comparing/table.ts";
import { IconButton, isSecondClick } from "../controls/buttons.tsx";
import { TextBox } from "../controls/editors.tsx";
import { entriesOf } from "../entries/index.ts";
import { GROUPS, inFigures, isPastLimit, zoningOf } from "../generation/figure-table.ts";
import { MOST_PLANNED, type Survey } from "../generation/figures.ts";
import { requestSurvey } from "../generation/surveying.ts";
import { fragmentOf } from "../persistence/autosave.ts";
import { download } from "../persistence/files.ts";
import { LETTERS, type Letter } from "../persistence/kept-options.ts";
import { inSentence } from "../phrasing.ts";
import { currentCamera } from "../stage/stage.ts";
import { track } from "../state/activity.ts";
import { doc } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { mode } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { closeDialog, Dialog } from "./dialog.tsx";
import { sunInWords } from "./sun.tsx";

/** A kept option, or the present work in the place of one, or nothing. */
interface Side {
  letter: Letter;
  title: string;
  option?: Option;
  doc?: Document;
}

interface Measured {
  survey: Survey;
  isFinal: boolean;
}

const LONGEST_NAME = 60;
const SET_ASIDE = "is in Autosaved work.";

/** The present work takes the first free place, unless it is kept already. */
function currentSides(): Side[] {
  const options = LETTERS.map(optionAt);
  const free = options.some(isOnShow) ? -1 : options.indexOf(undefined);
  return LETTERS.map((letter, i) => {
    const option = options[i];
    if (option) return { letter, option, title: option.title, doc: option.doc };
    return i === free ? { letter, title: "Present work", doc: doc.value } : { letter, title: `Option ${letter}` };
  });
}

function useSurvey({ letter, doc }: Side, fail: (error: unknown) => void): Measured | undefined {
  const [measured, setMeasured] = useState<Measured & { of: string }>();
  const of = doc && fragmentOf(doc);
  useEffect(() => {
    if (!doc || !of) return;
    const entries = entriesOf(doc).filter(({ input }) => !input.hidden);
    const report = (survey: Survey, isFinal: boolean) => setMeasured({ of, survey, isFinal });
    track(requestSurvey({ name: letter, doc, entries, report })).catch(fail);
  }, [of]);
  return measured?.of === of ? measured : undefined;
}

function Picture({ side, pictures, fail }: { side: Side; pictures: Pictures; fail: (error: unknown) => void }) {
  const container = useRef<HTMLDivElement>(null);
  const { letter, doc, option } = side;
  useEffect(() => {
    const lifetime = new AbortController();
    if (doc && container.current)
      track(pictures.show(container.current, doc, `Picture ${letter}`, lifetime.signal)).catch(fail);
    return () => lifetime.abort();
  }, [doc && fragmentOf(doc)]);
  const why = option
    ? "This option cannot be read."
    : `Close this, change the work, and come back to keep it as ${letter}.`;
  return (
    <div class="picture">
      <div ref={container} />
      {!doc && <p>{why}</p>}
    </div>
  );
}

/** `act` runs a step, and shows the sentence that it gives or the reason that it fails. */
function Heading({ side, act }: { side: Side; act: (step: () => string | void) => void }) {
  const { letter, option, title } = side;
  const remove = () => (removeOption(letter) ? `${title} is removed, and ${SET_ASIDE}` : `${title} is removed.`);
  return (
    <div class="heading control">
      <b aria-hidden="true">{letter}</b>
      {option ? (
        <TextBox
          aria-label={`Name of option ${letter}`}
          value={option.name}
          placeholder={`Option ${letter}`}
          maxLength={LONGEST_NAME}
          change={(name) => act(() => renameOption(letter, name))}
        />
      ) : (
        <h3>{side.doc ? "Present work, not kept" : "Empty"}</h3>
      )}
      <IconButton
        icon={Trash2}
        label={`Remove option ${letter}`}
        aria-disabled={!option}
        onClick={() => option && act(remove)}
      />
    </div>
  );
}

/** Each button stays where it is as the option changes, so that the keyboard keeps its place. */
function Actions({ side, act }: { side: Side; act: (step: () => string | void) => void }) {
  const { letter, option, title } = side;
  const canKeep = option ? !isOnShow(option) : side.doc !== undefined;
  const canReturn = option?.doc !== undefined && !isOnShow(option);
  const keep = () =>
    `The present work is kept as ${letter}.${keepOption(letter) ? ` The earlier one ${SET_ASIDE}` : ""}`;
  const goBack = () => {
    const wasSetAside = returnTo(letter);
    closeDialog();
    mention(`This is ${title}. Undo goes back${wasSetAside ? `, and what you had ${SET_ASIDE}` : "."}`);
  };
  return (
    <div class="actions">
      <button
        type="button"
        class={!option && canKeep ? "primary" : undefined}
        title={option && `Keep the present work as ${letter} instead`}
        aria-disabled={!canKeep}
        onClick={(event) => canKeep && !isSecondClick(event) && act(keep)}
      >
        {option ? `Replace ${letter}` : `Keep as ${letter}`}
      </button>
      {option && (
        <button type="button" aria-disabled={!canReturn} onClick={() => canReturn && act(goBack)}>
          {isOnShow(option) ? `${letter} is the present work` : `Go back to ${letter}`}
        </button>
      )}
    </div>
  );
}

function Table({ lines, sides, surveys }: { lines: Line[]; sides: Side[]; surveys: (Survey | undefined)[] }) {
  const row = (line: Line) => (
    <tr key={line.figure.name}>
      <th scope="row">{line.figure.name}</th>
      {surveys.map((survey, i) => {
        const value = line.values[i];
        const isPast = survey && isPastLimit(line.figure, survey);
        return (
          <td class={isPast ? "past" : undefined}>
            <span>
              {value === undefined ? "–" : inFigures(value, line.figure)}
              {survey && zoningOf(line.figure, survey).map((words) => <small> {words}</small>)}
            </span>
          </td>
        );
      })}
      <td class={line.difference ? "differs" : "same"}>{differenceInWords(line)}</td>
    </tr>
  );
  const groups = GROUPS.map((name) => ({ name, own: lines.filter(({ figure }) => figure.group === name) }));
  return (
    <table aria-label="Figures of both options">
      <thead>
        <tr>
          <th scope="col">Figure</th>
          {sides.map(({ title }) => (
            <th scope="col">{title}</th>
          ))}
          <th scope="col">B − A</th>
        </tr>
      </thead>
      {groups
        .filter(({ own }) => own.length > 0)
        .map(({ name, own }) => (
          <tbody key={name}>
            {name !== "Main" && (
              <tr>
                <th scope="rowgroup" colSpan={4}>
                  {name}
                </th>
              </tr>
            )}
            {own.map(row)}
          </tbody>
        ))}
    </table>
  );
}

export function Comparison() {
  const [pictures] = useState(() => new Pictures(mode.value !== "walk"));
  const [word, setWord] = useState<{ text: string; isFault?: boolean }>();
  const fail = (error: unknown) => {
    const text = error instanceof DOMException ? "This browser's storage is full or blocked." : messageOf(error);
    setWord({ text: `That could not be done. ${inSentence(text)}`, isFault: true });
  };
  const act = (step: () => string | void) => {
    try {
      setWord({ text: step() ?? "" });
    } catch (error) {
      fail(error);
    }
  };
  const sides = currentSides();
  const measured = [useSurvey(sides[0] as Side, fail), useSurvey(sides[1] as Side, fail)];
  const surveys = measured.map((each) => each?.survey);
  const lines = linesOf(surveys);
  const isMeasured = sides.every((side, i) => !side.doc || measured[i]?.isFinal);
  const isTooLarge = measured.some((each) => each?.isFinal && !each.survey.planned);
  const save = () => {
    const csv = csvOf(lines, sides.map(({ title }) => title)); // prettier-ignore
    download(new Blob([csv], { type: "text/csv" }), "csv", "comparison");
  };
  return (
    <Dialog title="Compare options" look="comparing">
      <div class="sides">
        {sides.map((side) => (
          <section key={side.letter} aria-label={`Option ${side.letter}`}>
            <Heading side={side} act={act} />
            <Picture side={side} pictures={pictures} fail={fail} />
            <Actions side={side} act={act} />
          </section>
        ))}
      </div>
      <p class={word?.isFault ? "word past" : "word"} role="status">
        {word?.text}
      </p>
      <div class="tools">
        <p class="help">Both pictures have one camera and one sun. {sunInWords()}</p>
        <button type="button" onClick={() => pictures.frame()}>
          <Scan />
          Frame both
        </button>
        <button type="button" onClick={() => pictures.lookFrom(currentCamera())}>
          <Video />
          Main view
        </button>
        <button type="button" aria-disabled={!isMeasured} onClick={() => isMeasured && save()}>
          <Download />
          {isMeasured ? "Download CSV" : "Measuring…"}
        </button>
      </div>
      {lines.length > 0 && <Table lines={lines} sides={sides} surveys={surveys} />}
      {isTooLarge && <p class="help">Dwellings, uses and parking are counted for at most {MOST_PLANNED} buildings.</p>}
    </Dialog>
  );
}
