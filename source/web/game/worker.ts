// A second copy of the game, with no picture, for work that must not hold the page up.
import type { Design } from "../common/design";
import { Bridge, type Balance, type Pack, type Problem, type Verdict } from "./bridge";
import type { Decoded } from "./pictures";

/** Of a picture, or the seconds of a sound. */
export type Trial = Decoded | number;

export type Job =
  | { kind: "start"; pack: Pack }
  | { kind: "check"; design: Design; trials: Map<string, Trial> }
  | { kind: "add"; files: Pack["files"] }
  | { kind: "verify"; file: string; bytes: Uint8Array }
  | { kind: "balance"; design: Design; bot: string; games: number };

type Result = Problem[] | Verdict | Balance | null;
export type Reply = { result: Result } | { gamesPlayed: number } | { error: string };

const reply = (message: Reply): void => postMessage(message);
let bridge: Bridge;

/** A worker can neither draw an SVG nor decode a sound, so the page has tried them. */
let tried: { bytes?: Uint8Array; trial: Trial }[] = [];
const trialOf = (asked: Uint8Array): Trial =>
  tried.find(({ bytes }) => bytes?.length === asked.length && bytes.every((byte, at) => byte === asked[at]))?.trial;

function pictureOf(bytes: Uint8Array): Decoded {
  const trial = trialOf(bytes);
  return typeof trial === "number" ? "is a sound, and no picture" : trial;
}

function secondsOf(bytes: Uint8Array): number {
  const trial = trialOf(bytes) ?? -1;
  return typeof trial === "number" ? trial : 0;
}

async function work(job: Job): Promise<Result> {
  if (job.kind === "start") {
    bridge = await Bridge.start(job.pack, pictureOf, { secondsOf });
    return null;
  }
  if (job.kind === "add") {
    for (const [path, bytes] of Object.entries(job.files)) bridge.write(`/${path}`, bytes);
    return null;
  }
  if (job.kind === "verify") {
    bridge.write(job.file, job.bytes);
    return bridge.ask("verify", { file: job.file });
  }
  const file = bridge.writeDesign(job.design);
  if (job.kind === "check") {
    tried = [...job.trials].map(([name, trial]) => ({ bytes: job.design.files.get(name), trial }));
    return bridge.ask("check", { file });
  }

  bridge.ask("beginBalance", { file, bot: job.bot });
  for (let gamesPlayed = 1; gamesPlayed <= job.games; gamesPlayed++) {
    bridge.ask("playBalanceGame");
    reply({ gamesPlayed });
  }
  return bridge.ask("endBalance");
}

onmessage = (event: MessageEvent<Job>): void => {
  work(event.data).then(
    (result) => reply({ result }),
    (error: Error) => reply({ error: error.message }),
  );
};
