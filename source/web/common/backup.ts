// All that the browser keeps for a person, as one file: their drafts, and their scores and progress.
import type { GameScreen } from "../game/screen";
import { askToLast } from "./database";
import { designOfJson, jsonOf } from "./design";
import { tell } from "./dom";
import { download } from "./download";
import type { Drafts } from "./drafts";
import { say } from "./words";

const format = 1;
const mark = "hitUfoBackup";
const mostBytes = 256 << 20;

interface Backup {
  [mark]: number;
  /** Each as in a link. */
  drafts: unknown[];
  profile: string;
}

export async function isBackup(file: File): Promise<boolean> {
  return (await file.slice(0, 200).text()).includes(`"${mark}"`);
}

export async function saveBackup(drafts: Drafts, screen: GameScreen): Promise<void> {
  await screen.keepRun();
  const backup: Backup = {
    [mark]: format,
    drafts: drafts.all.map((design): unknown => JSON.parse(jsonOf(design))),
    profile: screen.profile.text,
  };
  askToLast();
  download("hit-ufo-backup.json", JSON.stringify(backup));
}

/** It is added to what is here, and replaces nothing. */
export async function openBackup(file: File, drafts: Drafts, screen: GameScreen): Promise<void> {
  if (file.size > mostBytes) throw new Error(say("backupTooLarge", mostBytes >> 20));
  const backup = await new Response(file).json().then(
    (read: Backup) => read,
    (cause: unknown) => Promise.reject(new Error(say("backupCut", file.name), { cause })),
  );
  if (backup[mark] > format) throw new Error(say("newerLink"));
  const designs = backup.drafts.map((draft) => designOfJson(JSON.stringify(draft)));
  designs.forEach((design) => drafts.add(design));
  if (backup.profile) screen.bridge.ask("importProfile", { text: backup.profile });
  tell((await drafts.whenSaved()) ? say("backupOpened", designs.length) : say("draftNotKept"));
}
