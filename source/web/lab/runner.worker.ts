// Runs one program, as a check or as a game.
import { serve } from "./helper";
import { Program, type Ending, type Launch, type Printed } from "./program";

export interface Run extends Printed {
  /** None while a game goes on. */
  ending?: Ending;
  /** The numbers of the claims that hold. */
  proven: number[];
  picture?: ImageData;
}

/** A function of native/Playing.cpp, and its arguments. */
export type Input = [name: "MovePointer" | "SetButton" | "SetKey", number, number];

let game: Program;
let picture: ImageData | undefined;

function runOf(program: Program, hasEnded: boolean, exitCode = 0): Run {
  const ending = program.ending ?? (hasEnded ? { hasHung: false, exitCode, places: [] } : undefined);
  return { ...program.takePrinted(), ending, proven: [...program.proven], picture };
}

async function check(launch: Launch): Promise<Run> {
  const run = async (options: string, tracesMemory = false): Promise<Run & { hasThrown: boolean }> => {
    const environment = { ...launch.environment, ASAN_OPTIONS: options };
    const program = new Program({ ...launch, environment, tracesMemory });
    const hasLeaked = await program.begin();
    return { ...runOf(program, true, hasLeaked), hasThrown: program.thrown !== undefined };
  };
  let first = await run("detect_stack_use_after_return=1");
  // After a `throw`, the sanitizer takes a function that is still cleaning up for one that has returned.
  if (first.hasThrown && first.errors.includes("use-after-return")) first = await run("");
  if (first.ending && first.errors.includes("detected memory leaks")) {
    const { errors } = await run("malloc_context_size=30", true);
    first.ending.places = [...errors.matchAll(/#\d+ (0x\w+)/g)].slice(0, 30).map(([, place]) => Number(place));
  }
  return first;
}

/** SDL's bytes are blue, green, red and one more. */
function show(pixels: Uint32Array, width: number): void {
  picture = new ImageData(width, pixels.length / width);
  const shown = new Uint32Array(picture.data.buffer);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    shown[at] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  }
}

async function play(launch: Launch): Promise<Run> {
  game = new Program(launch, show);
  const exitCode = await game.begin();
  return runOf(game, exitCode !== undefined, exitCode);
}

/** Only the last is painted. */
function frames(count: number, inputs: Input[]): Run {
  for (const input of inputs) game.call(...input);
  let goesOn = true;
  for (let left = count; left > 0 && goesOn; left--) goesOn = game.call("NextFrame", Number(left === 1)) === 1;
  return runOf(game, !goesOn);
}

/** For a game that reads it again. */
const write = (name: string, text: string): void => void game.files.set(name, new TextEncoder().encode(text));

const api = { check, play, frames, write };
export type RunnerApi = typeof api;
serve(api);
