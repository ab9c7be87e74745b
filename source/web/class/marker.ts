// Checks papers, one after another. Equal answers are checked once.
import { Stopped } from "../lab/helper";
import { Lab, type Outcome } from "../lab/lab";
import { showCompilerProgress } from "../lab/progress";
import { course } from "../lab/tasks";
import { blankVerdict, phrase, verdictOf, type Verdict } from "../lab/verdict";
import type { Paper } from "./papers";

const keyOf = ({ task, file }: Paper): string => `${task.name} ${file?.text}`;

export class Marker {
  isMarking = false;
  private readonly lab = new Lab(showCompilerProgress);
  private readonly outcomes = new Map<string, Outcome>();

  constructor(
    private readonly papers: () => Paper[],
    private readonly onChange: () => void,
  ) {}

  /** None while it waits. */
  verdictOn(paper: Paper): Verdict | undefined {
    const { task, file } = paper;
    if (!file) return blankVerdict(task, "missing", phrase("missing", task.files[0] ?? ""));
    if (file.text === undefined) return blankVerdict(task, "unbuilt", phrase("unreadable", course.limits.largestKib));
    const outcome = this.outcomes.get(keyOf(paper));
    return outcome && verdictOf(task, outcome);
  }

  isWaiting = (paper: Paper): boolean => paper.file?.text !== undefined && !this.outcomes.has(keyOf(paper));

  async start(): Promise<void> {
    if (this.isMarking) return this.onChange();
    this.isMarking = true;
    try {
      for (let paper; (paper = this.papers().find(this.isWaiting));) {
        this.onChange();
        const { task, file } = paper;
        const outcome = await this.lab.check(task, { [task.files[0] ?? ""]: file?.text ?? "" });
        this.outcomes.set(keyOf(paper), { ...outcome, program: undefined });
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      this.isMarking = false;
      this.onChange();
    }
  }

  stop(): void {
    this.lab.stopBuilding();
  }
}
