import { isPresetName, isSoundName, type Design } from "../common/design";
import { say } from "../common/words";
import type { Balance, Pack, Problem, Verdict } from "./bridge";
import { filesOf, textOf } from "./pack";
import { pictures } from "./pictures";
import { trialOfSound } from "./sounds";
import type { Job, Reply, Trial } from "./worker";

const longestCheckSeconds = 5;

/** Gives jobs to worker.ts, one at a time. Unlike the page's own thread, it can be stopped. */
export class Backstage {
  private worker?: Worker;
  private script?: string;
  private hasWholeFonts = false;
  private abandon?: (reason: Error) => void;
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly pack: Pack) {}

  /** Reads the design and rehearses it. A failure of any kind comes back as a problem. */
  check(design: Design): Promise<Problem[]> {
    return this.inTurn(() => this.checkNow(design)).catch((error: Error): Problem[] => [
      { severity: "error", line: 0, column: 0, cause: error.message, mend: "" },
    ]);
  }

  verify(file: string, bytes: Uint8Array): Promise<Verdict> {
    return this.inTurn(() => this.run({ kind: "verify", file, bytes })) as Promise<Verdict>;
  }

  balance(design: Design, bot: string, games: number, onGame: (played: number) => void): Promise<Balance> {
    return this.inTurn(() => this.run({ kind: "balance", design, bot, games }, onGame)) as Promise<Balance>;
  }

  /** The job in hand fails for that reason. */
  stop(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.(new Error(reason));
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const job = this.lastJob.then(() => this.start()).then(work);
    this.lastJob = job.catch(() => null);
    return job;
  }

  private async checkNow(design: Design): Promise<Problem[]> {
    const problems = await this.rehearse(design);
    if (this.hasWholeFonts || !problems.some(({ cause }) => cause.includes("no font of the game"))) return problems;
    // The first download has only a part of the fonts.
    const files = await filesOf("font").catch(() => undefined);
    if (!files) return problems;
    await this.run({ kind: "add", files });
    this.hasWholeFonts = true;
    return this.rehearse(design);
  }

  private async rehearse(design: Design): Promise<Problem[]> {
    const trials = new Map<string, Trial>();
    for (const [name, bytes] of design.files) {
      if (isSoundName(name)) trials.set(name, await trialOfSound(bytes));
      else if (!isPresetName(name)) trials.set(name, await pictures.trialOf(bytes));
    }
    const timer = setTimeout(() => this.stop(say("tooHeavy", longestCheckSeconds)), longestCheckSeconds * 1000);
    try {
      return (await this.run({ kind: "check", design, trials })) as Problem[];
    } finally {
      clearTimeout(timer);
    }
  }

  private async start(): Promise<void> {
    if (this.worker) return;
    // From a blob, which works in a page that was opened from a disk too.
    this.script ??= URL.createObjectURL(new Blob([textOf(this.pack, "worker.js")], { type: "text/javascript" }));
    this.hasWholeFonts = false;
    this.worker = new Worker(this.script);
    await this.run({ kind: "start", pack: this.pack });
  }

  private run(job: Job, onGame?: (played: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const worker = this.worker;
      if (!worker) return reject(new Error(say("stopped")));
      this.abandon = reject;
      worker.onerror = (event): void => this.stop(event.message);
      worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if ("gamesPlayed" in data) onGame?.(data.gamesPlayed);
        else if ("error" in data) this.stop(data.error);
        else resolve(data.result);
      };
      worker.postMessage(job);
    });
  }
}

export function hasErrors(problems: Problem[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}
