// Takes a student's work out of the browser and back in: all answers as a zip, or one stage as a folder.
import { strToU8 } from "fflate";
import { element, make, onChosenFiles, onClick, onDroppedFiles, tell } from "../common/dom";
import { download, zipOf } from "../common/download";
import { keep, kept } from "../common/storage";
import { currentLanguage, say } from "../common/words";
import { filesOf } from "../game/pack";
import {
  filesInZip,
  handedIn,
  isArchive,
  isNamedFor,
  isPassedOver,
  lastPartOf,
  textOf,
  type HandedIn,
} from "../lab/handed";
import { course, type Files, type Task, type Texts } from "../lab/tasks";
import { phrase } from "../lab/verdict";
import { answers, areSame } from "./answers";
import { originalsOf } from "./sources";
import { word } from "./words";

type Named = [path: string, text: string][];

const textsIn = (folder: string, task: Task): Named =>
  Object.entries(answers.textsOf(task)).map(([name, text]) => [`${folder}/${name}`, text]);

function saveZip(name: string, texts: Named, more: Files = {}): void {
  const zip = zipOf({ ...Object.fromEntries(texts.map(([path, text]) => [path, strToU8(text)])), ...more });
  download(`${name}.zip`, zip, texts.map(([path, text]) => `==== ${path} ====\n${text}`).join("\n"));
}

export async function saveStage(task: Task): Promise<void> {
  const folder = lastPartOf(task.folder);
  const pictures = Object.entries(await filesOf("stages")).filter(([name]) => name.endsWith(".bmp"));
  const note = `In this folder, type the last two lines. On Debian, the first installs what they need.
请在这个文件夹里输入最后两行。在 Debian 上，第一行会装好所需的软件。

sudo apt install g++ libsdl2-dev libsdl2-ttf-dev libbox2d-dev libyaml-cpp-dev fonts-wqy-microhei
g++ -std=c++20 main.cpp -o game ${task.libraries.join(" ")}
./game
`;
  const more = Object.fromEntries(pictures.map(([name, bytes]) => [`${folder}/${name}`, bytes]));
  saveZip(folder, [...textsIn(folder, task), [`${folder}/BUILD.txt`, note]], more);
}

/** Each file has its place in the project, so the zip can be unpacked over a checkout. */
function saveAnswers(): void {
  const name = element("student", HTMLInputElement)
    .value.replace(/[\\/:*?"<>|\p{Cc}]/gu, " ")
    .replace(/^[\s.]+|[\s.]+$/g, "");
  saveZip(
    name || "answers",
    course.tasks.filter(answers.isChanged).flatMap((task) => textsIn(task.folder, task)),
  );
}

function nameInTask(task: Task, path: string): string | undefined {
  const name = lastPartOf(path);
  if (task.use === "experiment") return name === task.files[0] && path.includes("experiments/") ? name : undefined;
  if (task.use !== "stage") return !isPassedOver(path) && isNamedFor(task, path) ? task.files[0] : undefined;
  const isInFolder = `/${path}`.endsWith(`/${lastPartOf(task.folder)}/${name}`);
  return isInFolder && !isPassedOver(path) && /^(main\.cpp|\w+\.(h|yaml))$/.test(name) ? name : undefined;
}

async function unpacked(file: HandedIn): Promise<HandedIn[]> {
  try {
    return isArchive(file.name) ? await filesInZip(file) : [file];
  } catch (cause) {
    throw new Error(say("badZip", file.name, (cause as Error).message), { cause });
  }
}

/** Nothing changes unless all can be read. */
async function openAnswers(chosen: File[]): Promise<void> {
  const files = (await Promise.all(chosen.map((file) => unpacked(handedIn(file))))).flat();
  const opened = new Map<Task, Texts>();
  for (const file of files.sort((a, b) => a.saved - b.saved))
    for (const task of course.tasks) {
      const name = nameInTask(task, file.name);
      if (!name) continue;
      const text = await textOf(file);
      if (text === undefined) throw new Error(`${file.name}: ${phrase("unreadable", course.limits.largestKib)}`);
      opened.set(task, { ...(opened.get(task) ?? answers.textsOf(task)), [name]: text });
    }
  const changed = [...opened].filter(([task, texts]) => !areSame(texts, originalsOf(task)));
  if (changed.length === 0) throw new Error(word("nothingToOpen"));
  for (const [task, texts] of changed) answers.replace(task, texts);
  element("answers", HTMLDialogElement).close();
  tell(word("openedAnswers", changed.map(([task]) => task.name).join(", ")));
}

function showAnswers(): void {
  const begun = course.tasks.filter(answers.isChanged);
  const lineOf = (task: Task): string =>
    [
      answers.signOf(task),
      task.title[currentLanguage()],
      task.use === "experiment" ? `(${word("experimentTab")})` : "",
    ].join(" ");
  const lines = begun.length > 0 ? begun.map(lineOf) : [word("noAnswers")];
  element("answer-list").replaceChildren(...lines.map((line) => make("li", {}, line)));
  element("save-answers", HTMLButtonElement).disabled = begun.length === 0;
  element("answers", HTMLDialogElement).showModal();
}

export function setUpHanding(): void {
  const student = element("student", HTMLInputElement);
  student.value = kept("student") ?? "";
  student.addEventListener("input", () => keep("student", student.value));
  onClick("my-answers", showAnswers);
  onClick("save-answers", saveAnswers);
  onChosenFiles("open-answers", ".zip,.h,.cpp,.yaml,.txt", openAnswers);
  onDroppedFiles(openAnswers);
}
