// A second copy of the game, with no picture, for work that must not hold the page up.
import type { Design } from "../common/design";
import type { Language } from "../common/words";
import { Bridge, type Pack, type Requests } from "./bridge";
import { checksumOf } from "./checksum";
import type { Decoded } from "./pictures";

/** A worker can neither draw an SVG nor decode a sound, so the page tries what the game asks about. */
export interface Untried {
  key: string;
  isSound: boolean;
  bytes: Uint8Array;
}

/** How long the bots go on. */
export interface Games {
  bot: string;
  count: number;
  /** Of one game. */
  ticks?: number;
  /** No game begins after these. */
  seconds?: number;
}

export type Job =
  | { kind: "start"; pack: Pack }
  | { kind: "add"; files: Pack["files"] }
  | { kind: "speak"; language: Language }
  | { kind: "tried"; trials: [key: string, trial: Decoded | number][] }
  | { kind: "ask"; verb: keyof Requests; details?: object; design?: Design; games?: Games };

export type Reply = { result: unknown; untried: Untried[] } | { gamesPlayed: number } | { error: string };

const mostTrials = 2000;
const reply = (message: Reply): void => postMessage(message);
/** Of a picture, or the seconds of a sound. */
const trials = new Map<string, Decoded | number>();
let untried: Untried[] = [];
let bridge: Bridge;

function trialOf(bytes: Uint8Array, isSound: boolean): Decoded | number {
  const key = `${isSound} ${checksumOf(bytes)}`;
  if (!trials.has(key)) untried.push({ key, isSound, bytes: bytes.slice() });
  return trials.get(key);
}

function play(file: string, { bot, count, ticks, seconds = Infinity }: Games): void {
  const end = performance.now() + seconds * 1000;
  bridge.ask("beginBalance", { file, bot, ticks });
  for (let gamesPlayed = 1; gamesPlayed <= count && (gamesPlayed === 1 || performance.now() < end); gamesPlayed++) {
    bridge.ask("playBalanceGame");
    reply({ gamesPlayed });
  }
}

async function work(job: Job): Promise<unknown> {
  if (job.kind === "start") {
    const secondsOf = (bytes: Uint8Array): number => (trialOf(bytes, true) as number | undefined) ?? -1;
    bridge = await Bridge.start(job.pack, (bytes) => trialOf(bytes, false) as Decoded, { secondsOf });
  } else if (job.kind === "add") bridge.writeAll(job.files);
  else if (job.kind === "speak") bridge.ask("speak", job);
  else if (job.kind === "tried") job.trials.forEach(([key, trial]) => trials.set(key, trial));
  else {
    if (trials.size > mostTrials) trials.clear();
    const file = job.design && bridge.writeDesign(job.design);
    if (file && job.games) play(file, job.games);
    return bridge.ask(job.verb, { file, ...job.details });
  }
  return null;
}

onmessage = (event: MessageEvent<Job>): void => {
  untried = [];
  work(event.data).then(
    (result) => reply({ result, untried }),
    (error: Error) => reply({ error: error.message }),
  );
};
