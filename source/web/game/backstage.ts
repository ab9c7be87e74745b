import type { Design } from "../common/design";
import { currentLanguage, say, type Language } from "../common/words";
import type { Balance, Catalogue, Check, Figures, Layout, Survey, Verdict } from "./answers";
import type { Pack } from "./bridge";
import { filesOf, textOf } from "./pack";
import { pictures } from "./pictures";
import { trialOfSound } from "./sounds";
import type { Games, Job, Reply, Untried } from "./worker";

const longestCheckSeconds = 5;

type Question = Omit<Extract<Job, { kind: "ask" }>, "kind">;

/** The game will not take a file. Its words are for a designer. */
export class Refusal extends Error {}

/** Gives jobs to worker.ts, one at a time. Unlike the page's own thread, it can be stopped. */
export class Backstage {
  private worker?: Worker;
  private script?: string;
  private hasWholeFonts = false;
  private language: Language = "en";
  private abandon?: (reason: Error) => void;
  private onGame?: (played: number) => void;
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly pack: Pack) {}

  /** Reads the design and rehearses it. A failure of any kind comes back as a problem. */
  check(design: Design): Promise<Check> {
    return this.inTurn(() => this.checkNow(design)).catch((error: Error): Check => ({
      problems: [{ severity: "error", line: 0, column: 0, cause: error.message, mend: "" }],
    }));
  }

  verify(file: string, bytes: Uint8Array<ArrayBuffer>): Promise<Verdict> {
    return this.inTurn(async () => {
      await this.run({ kind: "add", files: { [file.slice(1)]: bytes } });
      return this.ask({ verb: "verify", details: { file } });
    });
  }

  catalogue(): Promise<Catalogue> {
    return this.inTurn(() => this.ask({ verb: "catalogue" }));
  }

  survey(design: Design, hasBot: boolean, ticks: number): Promise<Survey> {
    return this.inTurn(() => this.ask({ verb: "survey", design, details: { hasBot, ticks } }, longestCheckSeconds));
  }

  layout(design: Design, round: number, seed: number): Promise<Layout> {
    return this.inTurn(() => this.ask({ verb: "layout", design, details: { round, seed } }, longestCheckSeconds));
  }

  figures(design: Design, games: Games): Promise<Figures> {
    return this.inTurn(() => this.ask({ verb: "balanceFigures", design, games }, longestCheckSeconds));
  }

  balance(design: Design, games: Games, onGame: (played: number) => void): Promise<Balance> {
    return this.inTurn(() => {
      this.onGame = onGame;
      return this.ask({ verb: "balanceReport", design, games });
    });
  }

  /** The job in hand fails for that reason. */
  stop(reason: string, Kind: new (message: string) => Error = Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.(new Kind(reason));
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const job = this.lastJob.then(() => this.prepare()).then(work);
    this.lastJob = job.catch(() => null);
    return job;
  }

  private async checkNow(design: Design): Promise<Check> {
    const check = await this.ask<Check>({ verb: "check", design }, longestCheckSeconds);
    if (this.hasWholeFonts || !check.problems.some(({ cause }) => /U\+[\dA-F]{4}/.test(cause))) return check;
    // A character is missing, but the first download has only a part of the fonts.
    const files = await filesOf("font").catch(() => undefined);
    if (!files) return check;
    await this.run({ kind: "add", files });
    this.hasWholeFonts = true;
    return this.checkNow(design);
  }

  /** If the game has met pictures or sounds that are new to it, they are tried, and it is asked again. */
  private async ask<Result>(question: Question, mostSeconds?: number): Promise<Result> {
    const timer = mostSeconds && setTimeout(() => this.stop(say("tooHeavy", mostSeconds)), mostSeconds * 1000);
    const { result, untried } = await this.run({ kind: "ask", ...question }).finally(() => clearTimeout(timer));
    if (untried.length === 0 || question.games) return result as Result;
    const trials: Extract<Job, { kind: "tried" }>["trials"] = [];
    for (const { key, isSound, bytes } of untried)
      trials.push([key, await (isSound ? trialOfSound(bytes) : pictures.trialOf(bytes))]);
    await this.run({ kind: "tried", trials });
    return this.ask(question, mostSeconds);
  }

  private async prepare(): Promise<void> {
    if (!this.worker) {
      // With no network, a design that extends no example can still be read, in English.
      const files = { ...this.pack.files, ...(await filesOf("design").catch(() => ({}))) };
      // From a blob, which works in a page that was opened from a disk too.
      this.script ??= URL.createObjectURL(new Blob([textOf(this.pack, "worker.js")], { type: "text/javascript" }));
      [this.hasWholeFonts, this.language] = [false, "en"];
      this.worker = new Worker(this.script);
      await this.run({ kind: "start", pack: { ...this.pack, files } });
    }
    if (this.language !== currentLanguage())
      await this.run({ kind: "speak", language: (this.language = currentLanguage()) });
  }

  private run(job: Job): Promise<{ result: unknown; untried: Untried[] }> {
    return new Promise((resolve, reject) => {
      const worker = this.worker;
      if (!worker) return reject(new Error(say("stopped")));
      this.abandon = reject;
      worker.onerror = (event): void => this.stop(event.message);
      worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if ("gamesPlayed" in data) this.onGame?.(data.gamesPlayed);
        else if ("error" in data) this.stop(data.error, Refusal);
        else resolve(data);
      };
      worker.postMessage(job);
    });
  }
}
