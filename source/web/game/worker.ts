// A second copy of the game, with no picture, for work that must not hold the page up.
import type { Design } from "../common/design";
import { Bridge, type Balance, type Pack, type Problem } from "./bridge";

export type Job =
  | { kind: "start"; pack: Pack }
  | { kind: "check"; design: Design }
  | { kind: "balance"; design: Design; bot: string; games: number };

export type Reply = { result: Problem[] | Balance | null } | { gamesPlayed: number } | { error: string };

const reply = (message: Reply): void => postMessage(message);
let bridge: Bridge;

async function work(job: Job): Promise<Problem[] | Balance | null> {
  if (job.kind === "start") {
    bridge = await Bridge.start(job.pack);
    return null;
  }
  const file = bridge.writeDesign(job.design);
  if (job.kind === "check") return bridge.ask("check", { file });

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
