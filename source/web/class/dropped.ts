// Gathers the files that a teacher drops or chooses, with their folders.
import { make, onClick, reportingErrors } from "../common/dom";
import { handedIn, type HandedIn } from "../lab/handed";

async function filesIn(entry: FileSystemEntry): Promise<HandedIn[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [handedIn(file, entry.fullPath.slice(1))];
  }
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as HandedIn[][]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    // A student who hands in an empty folder has a row too.
    if (batch.length === 0) return [handedIn(new File([], ""), `${entry.fullPath.slice(1)}/`), ...files.flat()];
    files.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith(".")).map(filesIn))));
  }
}

export function onHandedIn(work: (files: HandedIn[]) => unknown): void {
  for (const [id, options] of [
    ["choose-folder", { webkitdirectory: true }],
    ["choose-zips", { multiple: true }],
  ] as const) {
    const input = make("input", { type: "file", ...options });
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])].map((file) => handedIn(file, file.webkitRelativePath || file.name));
      input.value = "";
      reportingErrors(() => work(files));
    });
    onClick(id, () => input.click());
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.length > 0) reportingErrors(async () => work((await Promise.all(entries.map(filesIn))).flat()));
  });
}
