// What goes into each program, as source/course/tools/builder.py and stages.py decide it on a desktop.
import type { Course, Task, Texts } from "./tasks";

export interface Recipe {
  /** All that the compiler sees of anybody's answers. */
  texts: Texts;
  /** The C++ to compile, which includes them. It lies in no file that they could read. */
  unit: string;
  /** Compiled ahead, by build/Lab.cmake. Of two definitions the first counts, so the order matters. */
  before: string[];
  after: string[];
  /** The linker sends calls of these to __wrap_NAME. */
  wraps: string[];
  exports: string[];
  /** The function that a claim calls if it holds: its name in the check, and a new one that no answer can know. */
  proof?: { known: string; secret: string };
}

const cppOf = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => !name.endsWith(".yaml")));

export function checkRecipe(course: Course, task: Task, texts: Texts): Recipe {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => (byte & 15).toString(16));
  const more = { stage: ["Player", "b2_world", "b2_body"], step: ["StepTable"] }[task.use as string] ?? [];
  return {
    texts: cppOf(texts),
    unit: task.checkedBy,
    before: ["Checking", ...(task.use === "included" ? [] : [task.name]), ...more],
    after: [],
    wraps: task.use === "stage" ? course.seenByPlayer : [],
    exports: [],
    proof: { known: course.proof, secret: `proof_${digits.join("")}` },
  };
}

export function playRecipe(task: Pick<Task, "use" | "playedBy">, texts: Texts): Recipe {
  const isStage = task.use === "stage";
  return {
    texts: cppOf(texts),
    unit: task.playedBy,
    before: ["Playing"],
    after: isStage ? ["b2_world", "b2_body"] : ["Looping"],
    wraps: ["SDL_RenderPresent", "SDL_RenderCopyF", ...(isStage ? [] : ["_ZN3ufo8GameLoop3RunEv"])],
    exports: ["NextFrame", "MovePointer", "SetButton", "SetKey"],
  };
}
