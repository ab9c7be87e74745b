// A second copy of the game, with no picture, for work that must not hold the page up.
import type { Design } from "../common/design";
import { Bridge, type Balance, type Pack, type Problem, type Verdict } from "./bridge";
import type { Decoded } from "./pictures";

export type Job =
  | { kind: "start"; pack: Pack }
  | { kind: "check"; design: Design; trials: Map<string, Decoded> }
  | { kind: "add"; files: Pack["files"] }
  | { kind: "verify"; file: string; bytes: Uint8Array }
  | { kind: "balance"; design: Design; bot: string; games: number };

type Result = Problem[] | Verdict | Balance | null;
export type Reply = { result: Result } | { gamesPlayed: number } | { error: string };

const reply = (message: Reply): void => postMessage(message);
let bridge: Bridge;

/** A worker cannot draw an SVG, so the page has tried the pictures. */
let tried: { bytes?: Uint8Array; trial: Decoded }[] = [];
const trialOf = (asked: Uint8Array): Decoded =>
  tried.find(({ bytes }) => bytes?.length === asked.length && bytes.every((byte, at) => byte === asked[at]))?.trial;

async function work(job: Job): Promise<Result> {
  if (job.kind === "start") {
    bridge = await Bridge.start(job.pack, trialOf);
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
