// The files that a student's program sees: those that it is given, and those that it writes. All end with it.

/** As the C library numbers them. */
const [badDescriptor, invalid, tooMany, noSuchFile, noSpace] = [8, 28, 33, 44, 51];
const [create, truncate, append] = [0o100, 0o1000, 0o2000];
const entryBytes = 280;
const mostWrittenBytes = 1 << 20;

export interface Memory {
  bytes: Uint8Array;
  view: DataView;
  textAt(address: number): string;
}

export type Stream = "output" | "errors" | "results";
const streams: (Stream | undefined)[] = [undefined, "output", "errors", "results"];

export class Disk {
  private readonly opened = new Map<number, { path: string; at: number }>();
  private readonly described: string[] = [];
  private lastDescriptor = streams.length;
  private written = 0;

  constructor(
    private readonly files: Map<string, Uint8Array>,
    private readonly memory: () => Memory,
    private readonly onPrint: (stream: Stream, bytes: Uint8Array) => void,
  ) {}

  /** The system calls, under the names that Emscripten's C library imports. */
  readonly calls = {
    __syscall_open: (path: number, flags: number): number => this.open(this.pathAt(path), flags),
    __syscall_stat64: (path: number, to: number): number => this.describe(this.pathAt(path), to),
    __syscall_lstat64: (path: number, to: number): number => this.describe(this.pathAt(path), to),
    __syscall_readlink: (path: number): number => (this.exists(this.pathAt(path)) ? -invalid : -noSuchFile),
    __syscall_getcwd: (to: number): number => (this.memory().bytes.set([47, 0], to), 2),
    __syscall_getdents64: (descriptor: number, to: number): number =>
      this.read(descriptor, this.memory().bytes.subarray(to, to + entryBytes)),
    __syscall_fcntl64: (): number => 0,
    fd_close: (descriptor: number): number => (this.opened.delete(descriptor), 0),
    fd_read: (descriptor: number, parts: number, count: number, done: number): number =>
      this.transfer(parts, count, done, (part) => this.read(descriptor, part)),
    fd_write: (descriptor: number, parts: number, count: number, done: number): number =>
      this.written > mostWrittenBytes && !streams[descriptor]
        ? noSpace
        : this.transfer(parts, count, done, (part) => this.write(descriptor, part)),
    fd_seek: (descriptor: number, offset: number, whence: number, result: number): number => {
      const file = this.opened.get(descriptor);
      if (!file) return badDescriptor;
      const at = Number(offset) + ([0, file.at, this.contentOf(file.path).length][whence] ?? 0);
      if (at < 0) return invalid;
      this.memory().view.setBigUint64(result, BigInt((file.at = at)), true);
      return 0;
    },
  };

  /** With no slash at either end, and no dots. */
  private pathAt(address: number): string {
    const names: string[] = [];
    for (const name of this.memory().textAt(address).split("/"))
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    return names.join("/");
  }

  private namesIn(folder: string): string[] {
    const start = folder && `${folder}/`;
    const inside = [...this.files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0] ?? ""))];
  }

  private exists(path: string): boolean {
    return this.files.has(path) || this.namesIn(path).length > 0;
  }

  /** A folder reads as a `struct dirent` for each name in it. */
  private contentOf(path: string): Uint8Array {
    const names = this.files.has(path) ? [] : this.namesIn(path);
    const entries = new Uint8Array(entryBytes * names.length);
    for (const [index, name] of names.entries()) {
      new DataView(entries.buffer).setUint16(index * entryBytes + 16, entryBytes, true);
      entries.set(new TextEncoder().encode(name).subarray(0, 255), index * entryBytes + 19);
    }
    return this.files.get(path) ?? entries;
  }

  private open(path: string, flags: number): number {
    if (path === "results") return streams.indexOf(path);
    if (this.opened.size + this.files.size > 1000) return -tooMany;
    if (flags & truncate || (flags & create && !this.exists(path))) this.files.set(path, new Uint8Array());
    if (!this.exists(path)) return -noSuchFile;
    this.opened.set(++this.lastDescriptor, { path, at: flags & append ? this.contentOf(path).length : 0 });
    return this.lastDescriptor;
  }

  private read(descriptor: number, to: Uint8Array): number {
    const file = this.opened.get(descriptor);
    if (!file) return 0;
    const part = this.contentOf(file.path).subarray(file.at, file.at + to.length);
    to.set(part);
    file.at += part.length;
    return part.length;
  }

  private write(descriptor: number, part: Uint8Array): number {
    const [stream, file] = [streams[descriptor], this.opened.get(descriptor)];
    if (stream) this.onPrint(stream, part);
    if (!file) return part.length;
    const old = this.contentOf(file.path);
    const size = Math.max(old.length, file.at + part.length);
    this.written += size - old.length;
    if (this.written > mostWrittenBytes) return 0;
    const bytes = new Uint8Array(size);
    bytes.set(old);
    bytes.set(part, file.at);
    this.files.set(file.path, bytes);
    file.at += part.length;
    return part.length;
  }

  /** Fills a `struct stat` with the kind of file, its size and a number of its own. */
  private describe(path: string, to: number): number {
    if (!this.exists(path)) return -noSuchFile;
    if (!this.described.includes(path)) this.described.push(path);
    const { bytes, view } = this.memory();
    bytes.fill(0, to, to + 88);
    view.setUint32(to + 12, this.files.has(path) ? 0o100644 : 0o40755, true);
    view.setUint32(to + 40, this.files.get(path)?.length ?? 0, true);
    view.setUint32(to + 80, this.described.indexOf(path) + 1, true);
    return 0;
  }

  /** `parts` lists places in memory, each as an address and a length. */
  private transfer(parts: number, count: number, done: number, move: (part: Uint8Array) => number): number {
    const { bytes, view } = this.memory();
    let moved = 0;
    for (let at = parts; at < parts + 8 * count; at += 8) {
      const start = view.getUint32(at, true);
      moved += move(bytes.subarray(start, start + view.getUint32(at + 4, true)));
    }
    view.setUint32(done, moved, true);
    return 0;
  }
}
