// Finds out all that the gallery shows about a game. Whatever goes wrong stays with that game.
import { LimitError, type Design } from "../common/design";
import { fragmentOf, lend } from "../common/link";
import type { Figures, Problem } from "../game/answers";
import { Backstage } from "../game/backstage";
import type { Pack } from "../game/bridge";
import { artFiles, fetchPack, filesOf } from "../game/pack";
import type { Entry } from "./entries";
import { Photographer } from "./photographer";

export const bots = ["casual", "median", "good"] as const;
export const longestGameMinutes = 15;

export interface Review {
  name: string;
  description: string;
  /** None if it could not be loaded. */
  fragment?: string;
  problems: Problem[];
  isPlayable: boolean;
  picture?: string;
  /** One for each bot, or fewer if they could not play. None until they have tried. */
  figures?: Figures[];
}

const picturedTicks = 12 * 60;
/** Beyond these, to take its picture would hold the page up. */
const mostCover = 30;
const mostSurveyMilliseconds = 700;

const problemOf = (error: unknown): Problem => ({
  severity: "error",
  line: 0,
  column: 0,
  cause: (error as Error).message,
  mend: "",
});

export class Judge {
  private readonly backstage: Backstage;
  private photographer?: Promise<Photographer>;

  private constructor(private readonly pack: Pack) {
    this.backstage = new Backstage(pack);
  }

  static async hire(): Promise<Judge> {
    const [pack, ...more] = await Promise.all([fetchPack(() => undefined), artFiles(), filesOf("design")]);
    Object.assign(pack.files, ...more);
    return new Judge(pack);
  }

  async read(entry: Entry): Promise<Review> {
    const review: Review = { name: "", description: "", problems: [], isPlayable: false };
    try {
      const design = await entry.load();
      const { problems, outline } = await this.backstage.check(design);
      Object.assign(review, {
        name: outline?.name ?? design.name,
        description: outline?.description ?? "",
        problems,
        isPlayable: !!outline,
      });
      review.fragment =
        entry.fragment ??
        (await fragmentOf(design).catch((error: Error) =>
          error instanceof LimitError ? lend(design) : Promise.reject(error),
        ));
      if (outline) review.picture = await this.pictureOf(design).catch(() => undefined);
    } catch (error) {
      review.problems.unshift(problemOf(error));
    }
    return review;
  }

  async letBotsPlay(entry: Entry, review: Review): Promise<void> {
    const all: Figures[] = [];
    try {
      const design = await entry.load();
      for (const bot of bots) {
        if (!all[0]?.excuse)
          all.push(
            await this.backstage.figures(design, { bot, count: 10, ticks: longestGameMinutes * 3600, seconds: 1 }),
          );
      }
    } catch (error) {
      review.problems.unshift(problemOf(error));
    }
    review.figures = all;
  }

  private async pictureOf(design: Design): Promise<string | undefined> {
    const start = performance.now();
    const { cover, busiestTick } = await this.backstage.survey(design, false, picturedTicks);
    if (cover > mostCover || performance.now() - start > mostSurveyMilliseconds) return undefined;
    return (await (this.photographer ??= Photographer.hire(this.pack))).pictureOf(design, busiestTick);
  }
}
