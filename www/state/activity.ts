// Whether the screen, the address and the autosave have caught up with the document.
import { signal } from "@preact/signals";

export const tasksInHand = signal(0);

export function track<Result>(task: Promise<Result>): Promise<Result> {
  tasksInHand.value = tasksInHand.peek() + 1;
  // A task's end may start the next, which must be counted first.
  return task.finally(() => setTimeout(() => (tasksInHand.value = tasksInHand.peek() - 1)));
}

/** Runs `job` for each request, but one at a time: requests made meanwhile become one. */
export function oneAtATime(job: () => Promise<void>): () => void {
  let [isRunning, isWanted] = [false, false];
  const catchUp = async () => {
    isRunning = true;
    try {
      // Outside the caller's effect, and after all of its changes.
      await Promise.resolve();
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
  return () => {
    isWanted = true;
    if (!isRunning) void track(catchUp());
  };
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
