// Finds each student's answers among all that they have handed in, as source/course/tools/papers.py does.
import { originalsOf } from "../course/sources";
import { filesInZip, isArchive, isNamedFor, isPassedOver, lastPartOf, textOf, type HandedIn } from "../lab/handed";
import { course, type Task } from "../lab/tasks";

export interface Found {
  /** From the student's folder, and through a zip as through a folder. */
  name: string;
  saved: number;
  /** None if it is too large, or is no text. */
  text?: string;
  isUnreadArchive?: boolean;
}

export interface Paper {
  student: string;
  task: Task;
  file?: Found;
  /** Other versions of it, or with no file, unread archives. */
  others: string[];
  isUntouched: boolean;
}

export const markedTasks = course.tasks.filter(({ use }) => use !== "stage" && use !== "experiment");

const isAnswer = (name: string): boolean => !isPassedOver(name) && markedTasks.some((task) => isNamedFor(task, name));
const topOf = ({ name }: HandedIn): string => name.replace(/\/.*/s, "/");
const inside = (file: HandedIn): HandedIn => ({ ...file, name: file.name.slice(file.name.indexOf("/") + 1) });
const isShown = ({ name }: HandedIn): boolean => name !== "" && !/^(\.|__MACOSX\/)/.test(name);

/** Whose a folder, an archive or a loose answer such as "张三_HatTrick.h" is, or else "". */
function ownerOf({ name }: HandedIn): string {
  if (name.includes("/")) return name.slice(0, name.indexOf("/"));
  const stem = name.replace(/( ?\(\d+\))?\.\w+(\.txt)?$/, "");
  if (isArchive(name)) return stem;
  const task = markedTasks.find((one) => isNamedFor(one, name));
  const ownName = new RegExp(`${task?.files[0]?.split(".")[0]}|^${task?.name}`, "i");
  return task ? stem.replace(ownName, "").replace(/^[-_ ]+|[-_ ]+$/g, "") : "";
}

/** A class has its students side by side. One student's files lie loose, or as in the project. */
function isClass(files: HandedIn[]): boolean {
  const haveSeveral = (isWanted: (name: string) => boolean): boolean =>
    new Set(
      files
        .filter(({ name }) => isWanted(name) && !isPassedOver(name))
        .map(ownerOf)
        .filter(Boolean),
    ).size > 1;
  return (
    files.some((file) => isArchive(topOf(file))) ||
    haveSeveral(isArchive) ||
    markedTasks.some((task) => haveSeveral((name) => isNamedFor(task, name)))
  );
}

const isAllIn = (files: HandedIn[]): boolean => new Set(files.map(topOf)).size === 1;

/** Through folders that hold one folder and nothing else. */
function innermost(files: HandedIn[]): HandedIn[] {
  return isAllIn(files) && files[0]?.name.includes("/") ? innermost(files.map(inside).filter(isShown)) : files;
}

/** Goes into a folder or a zip that holds the whole class, as a teaching platform gives it. */
async function opened(files: HandedIn[]): Promise<HandedIn[]> {
  const [first] = files;
  if (!first || !isAllIn(files)) return files;
  const isZip = isArchive(topOf(first));
  const deepest = innermost(isZip ? (await filesInZip(first).catch(() => [])).filter(isShown) : files);
  if (isClass(deepest)) return deepest;
  if (!first.name.includes("/")) return files;
  const within = files.map(inside).filter(isShown);
  return within.some((file) => isAnswer(file.name) && /^(source\/|docs\/|[^/]*$)/.test(file.name)) ? files : within;
}

/** A zip in a zip is read too, within the limits, but none in that. */
async function foundIn(file: HandedIn, zips: string[] = [], mayOpen = true): Promise<Found[]> {
  const [{ saved }, name] = [file, [...zips, file.name].join("/")];
  if (isPassedOver(file.name)) return [];
  if (!isArchive(name)) return isAnswer(file.name) ? [{ name, saved, text: await textOf(file) }] : [];
  const unread = [{ name, saved, isUnreadArchive: true }];
  if (!mayOpen) return unread;
  try {
    const within = await filesInZip(file);
    const archives = zips.length > 0 ? [] : within.filter((one) => isArchive(one.name));
    const isWithinLimits = (one: HandedIn): boolean =>
      archives.slice(0, course.limits.innerZips).includes(one) && one.size <= course.limits.innerZipMib * 2 ** 20;
    return (await Promise.all(within.map((one) => foundIn(one, [...zips, file.name], isWithinLimits(one))))).flat();
  } catch {
    return unread;
  }
}

export const hasCopies = (files: Found[]): boolean =>
  markedTasks.some((task) => files.filter(({ name }) => isNamedFor(task, name)).length > 1);

export interface ClassFiles {
  students: Map<string, Found[]>;
  /** Files that lie beside the students. */
  strays: string[];
}

export async function readClass(dropped: HandedIn[]): Promise<ClassFiles> {
  const [students, strays] = [new Map<string, Found[]>(), [] as string[]];
  const orderOf = ({ name }: HandedIn): string => name.replaceAll("/", "\0");
  for (const file of (await opened(dropped.filter(isShown))).sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1))) {
    const student = ownerOf(file);
    if (!student) strays.push(file.name);
    else students.set(student, [...(students.get(student) ?? []), ...(await foundIn(inside(file)))]);
  }
  return { students, strays };
}

/** By the time of saving. Files that were copied here together have one time, and then their numbers decide. */
function latestOf(files: Found[]): Found | undefined {
  const numberOf = ({ name }: Found): number =>
    Number(
      lastPartOf(name)
        .replace(/^\w\d\b/, "")
        .match(/(?<!\d)\d{1,2}(?!\d)/g)
        ?.at(-1) ?? 0,
    );
  const newest = Math.max(...files.map(({ saved }) => saved));
  return files
    .filter(({ saved }) => saved > newest - 60_000)
    .sort((a, b) => numberOf(b) - numberOf(a) || b.saved - a.saved)[0];
}

/** A changed copy beats an untouched one. */
export function paperOf(student: string, files: Found[], task: Task): Paper {
  const named = files.filter(({ name, isUnreadArchive }) => !isUnreadArchive && isNamedFor(task, name));
  const changed = named.filter(({ text }) => text !== Object.values(originalsOf(task))[0]);
  const file = latestOf(changed.length > 0 ? changed : named);
  const others = file ? changed.filter(({ text }) => text !== file.text) : files.filter((one) => one.isUnreadArchive);
  return { student, task, file, others: others.map(({ name }) => name), isUntouched: !!file && changed.length === 0 };
}
