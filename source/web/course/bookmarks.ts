// Where a reader was in each page, and what they guessed and opened there.
import { keep, kept } from "../common/storage";

export interface Bookmark {
  scroll?: number;
  /** How many are open. */
  hints?: number;
  /** The choice for each stop that asks for one. */
  guesses?: Record<number, number>;
  tab?: string;
  /** As in the address. */
  stop?: string;
}

const unkept = new Map<string, Bookmark>();

export const bookmarkOf = (id: string): Bookmark =>
  unkept.get(id) ?? (JSON.parse(kept(`reading/${id}`) ?? "{}") as Bookmark);

export function mark(id: string, changes: Bookmark): void {
  const bookmark = { ...bookmarkOf(id), ...changes };
  if (!keep(`reading/${id}`, JSON.stringify(bookmark))) unkept.set(id, bookmark);
}
