// Undo and redo over whole values. All the changes of one gesture, such as a drag, make one step.

export interface History<Value> {
  past: Value[];
  present: Value;
  future: Value[];
  /** What made the present, while more of it may follow. */
  gesture?: object;
  /** The history as it was before that gesture. */
  before?: History<Value>;
}

const MOST_STEPS = 500;

export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** What a change applies to: for a gesture under way, the value before it began, so that its path leaves no trace. */
export function startingPoint<Value>(history: History<Value>, gesture?: object): Value {
  return continues(history, gesture) ? (history.past.at(-1) as Value) : history.present;
}

export function record<Value>(history: History<Value>, present: Value, gesture?: object): History<Value> {
  if (continues(history, gesture)) return { ...history, present };
  const past = [...history.past, history.present].slice(-MOST_STEPS);
  const before = gesture && { past: history.past, present: history.present, future: history.future };
  return { past, present, future: [], gesture, before };
}

/** As if the gesture had never begun: what could be redone before it can be again. */
export function abandon<Value>(history: History<Value>, gesture: object): History<Value> {
  return (continues(history, gesture) && history.before) || history;
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1) as Value, future: [present, ...future] };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0] as Value, future: future.slice(1) };
}

export function stepsOf<Value>({ past, present, future }: History<Value>): Value[] {
  return [...past, present, ...future];
}

/** Undoes or redoes as far as the step that was made at `step`'s time. If there is none, `step` is put in its place. */
export function visit<Value extends { time: number }>(history: History<Value>, step: Value): History<Value> {
  const all = stepsOf(history);
  return {
    past: all.filter(({ time }) => time < step.time),
    present: all.find(({ time }) => time === step.time) ?? step,
    future: all.filter(({ time }) => time > step.time),
  };
}

export function continues(history: History<unknown>, gesture?: object): boolean {
  return gesture !== undefined && history.gesture === gesture;
}
