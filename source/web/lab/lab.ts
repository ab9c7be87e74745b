// Builds and checks an answer, in workers. The course and the class page each have one.
import { keep, kept } from "../common/storage";
import { say } from "../common/words";
import { filesOf, siteFolder } from "../game/pack";
import type { CompilerApi, Parts } from "./compiler.worker";
import { Helper, OutOfTime, Stopped } from "./helper";
import type { Launch } from "./program";
import { checkRecipe, type Recipe } from "./recipes";
import type { Run, RunnerApi } from "./runner.worker";
import { course, type Files, type Task, type Texts } from "./tasks";
import type { Built } from "./toolchain";
import { labWord } from "./words";

/** Written in by the build. */
declare const LAB: { compiler: string; runner: string; parts: Parts };

/** All that happened to an answer, in no language. verdict.ts puts it into words. */
export interface Outcome extends Built {
  texts: Texts;
  /** None if it was not built. */
  run?: Run;
  /** The FILE:LINE of each call at its end. */
  lines?: string;
}

const { buildSeconds, runSeconds } = course.limits;
/** A program stops itself much sooner, unless it is stuck inside a library. */
export const lastResortSeconds = 6 * runSeconds;
export const compilerMegabytes = Math.round(
  Object.values(LAB.parts)
    .flat()
    .reduce((sum, { size }) => sum + size, 0) / 1e6,
);
const release = JSON.stringify(LAB.parts);
const stageFont = "usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

export function hungRun(error: unknown): Run {
  if (!(error instanceof OutOfTime)) throw error;
  return { ending: { hasHung: true, exitCode: 1, places: [] }, proven: [], output: "", errors: "", results: "" };
}

export async function launchOf(task: Task, texts: Texts, program: Uint8Array): Promise<Launch> {
  const files: Files = { ...(await filesOf(task.use === "stage" ? "stages" : "game")) };
  for (const name of Object.keys(files)) if (/\.(wasm|js)$/.test(name)) delete files[name];
  for (const [name, text] of Object.entries(texts)) files[name] = new TextEncoder().encode(text);
  // The small fonts have no Chinese of the student's own.
  if (task.playedBy && Object.values(texts).some((text) => /[^\0-~]/.test(text.replace(/(\/\/|# ).*/g, ""))))
    Object.assign(files, await filesOf("font"));
  files[stageFont] = files["fonts/wqy-microhei.ttc"] ?? new Uint8Array();
  return { program, files, environment: { ANSWER: task.files[0] ?? "", SDL_VIDEODRIVER: "dummy" }, runSeconds };
}

export class Lab {
  private compiler?: Helper<CompilerApi>;
  private starting?: Promise<Helper<CompilerApi>>;
  private runner?: Helper<RunnerApi>;
  private builds = 0;
  private stops = 0;

  /** It hears the share of the compiler that has come, then 1 while it is prepared, and then nothing. */
  constructor(private readonly onProgress: (share?: number) => void) {}

  /** Fetches the compiler, unless the browser has kept it. */
  prepare(): Promise<Helper<CompilerApi>> {
    if (!this.starting || this.compiler?.ended) this.starting = this.startCompiler();
    return this.starting;
  }

  /** With no program and no words, it ran out of time. */
  async build(recipe: Recipe): Promise<Built> {
    const compiler = await this.unlessStopped(this.prepare());
    this.builds++;
    try {
      return await this.unlessStopped(compiler.call(buildSeconds, "build", recipe).finally(() => this.builds--));
    } catch (error) {
      if (error instanceof OutOfTime) return { said: "" };
      throw error;
    }
  }

  async check(task: Task, texts: Texts): Promise<Outcome> {
    const recipe = checkRecipe(course, task, texts);
    const built = await this.build(recipe);
    if (!built.program) return { ...built, texts };
    const launch = { ...(await this.unlessStopped(launchOf(task, texts, built.program))), proof: recipe.proof?.secret };
    const runner = this.newRunner();
    const run = await runner.call(lastResortSeconds, "check", launch).catch(hungRun);
    runner.end();
    return this.withLines({ ...built, texts, run });
  }

  async withLines(outcome: Outcome): Promise<Outcome> {
    const places = outcome.run?.ending?.places ?? [];
    if (!outcome.program || places.length === 0) return outcome;
    const compiler = await this.unlessStopped(this.prepare());
    const lines = await this.unlessStopped(compiler.call(buildSeconds, "linesAt", outcome.program, places));
    return { ...outcome, lines };
  }

  /** Each program has a worker to itself. The last one ends. */
  newRunner(): Helper<RunnerApi> {
    this.runner?.end();
    return (this.runner = new Helper(
      new URL(LAB.runner, siteFolder),
      say("notFetched", LAB.runner, labWord("noAnswer")),
    ));
  }

  /** A download goes on, and so does a build, since the compiler takes seconds to start again. */
  stop(): void {
    this.stops++;
    this.runner?.end();
  }

  stopBuilding(): void {
    this.stop();
    if (this.builds > 0) this.compiler?.end();
  }

  async unlessStopped<Result>(work: Promise<Result>): Promise<Result> {
    const stops = this.stops;
    const result = await work;
    if (this.stops !== stops) throw new Stopped();
    return result;
  }

  /** If the kept compiler is of another release of the site, fetches this one's while there is a network. */
  renew(): void {
    if ((kept("compiler") ?? release) !== release) this.prepare().catch(() => undefined);
  }

  private async startCompiler(): Promise<Helper<CompilerApi>> {
    const unfetched = say("notFetched", LAB.compiler, labWord("noAnswer"));
    const compiler = (this.compiler = new Helper(new URL(LAB.compiler, siteFolder), unfetched, this.onProgress));
    try {
      await compiler.call(24 * 3600, "start", siteFolder.href, LAB.parts);
      keep("compiler", release);
      return compiler;
    } catch (cause) {
      compiler.end();
      const [, file, why] = /^(files\/.*)\n(.*)/.exec((cause as Error).message) ?? [];
      throw file ? new Error(say("notFetched", file, why ?? ""), { cause }) : cause;
    } finally {
      this.onProgress();
    }
  }
}
