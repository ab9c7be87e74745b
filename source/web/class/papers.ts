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

/** A class has its students side by side. One student's files lie loose, or as in the project. */
function isClass(files: HandedIn[]): boolean {
  const hasZips = files.some((file) => isArchive(topOf(file)));
  const answers = files.filter((file) => file.name.includes("/") && isAnswer(inside(file).name));
  const foldersFor = (task: Task): number =>
    new Set(answers.filter(({ name }) => isNamedFor(task, name)).map(topOf)).size;
  return hasZips || markedTasks.some((task) => foldersFor(task) > 1);
}

/** Goes into a folder or a zip that holds the whole class, as a teaching platform gives it. */
async function opened(files: HandedIn[]): Promise<HandedIn[]> {
  const [first] = files;
  if (!first || files.some((file) => topOf(file) !== topOf(first))) return files;
  if (first.name.includes("/")) {
    const within = files.map(inside).filter(isShown);
    const isOneStudent = within.some((file) => isAnswer(file.name) && /^(source\/|docs\/|[^/]*$)/.test(file.name));
    return isOneStudent && !isClass(within) ? files : within;
  }
  let within = isArchive(first.name) ? (await filesInZip(first).catch(() => [])).filter(isShown) : [];
  if (new Set(within.map(topOf)).size === 1 && within[0]?.name.includes("/")) within = within.map(inside);
  return isClass(within) ? within : files;
}

async function foundIn(file: HandedIn, zip?: string): Promise<Found[]> {
  const { saved } = file;
  const name = zip ? `${zip}/${file.name}` : file.name;
  if (isPassedOver(file.name)) return [];
  if (!isArchive(name)) return isAnswer(file.name) ? [{ name, saved, text: await textOf(file) }] : [];
  const unread = [{ name, saved, isUnreadArchive: true }];
  if (zip) return unread;
  try {
    return (await Promise.all((await filesInZip(file)).map((inner) => foundIn(inner, name)))).flat();
  } catch {
    return unread;
  }
}

/** Under each student's name. Strays are files that lie beside the students. */
export async function readClass(dropped: HandedIn[]): Promise<{ students: Map<string, Found[]>; strays: string[] }> {
  const [students, strays] = [new Map<string, Found[]>(), [] as string[]];
  const orderOf = ({ name }: HandedIn): string => name.replaceAll("/", "\0");
  for (const file of (await opened(dropped.filter(isShown))).sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1))) {
    const isInFolder = file.name.includes("/");
    if (!isInFolder && !isArchive(file.name)) {
      strays.push(file.name);
      continue;
    }
    const student = isInFolder ? topOf(file).slice(0, -1) : file.name.replace(/\.\w+$/, "");
    students.set(student, [...(students.get(student) ?? []), ...(await foundIn(inside(file)))]);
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
