// Runs a student's program. WebAssembly can call only what it is handed, and all that it is handed is here and in
// disk.ts: a clock, more memory, some files to read and a place to print. native/Guard.cpp is the other side.
import { Disk, type Memory, type Stream } from "./disk";
import type { Files } from "./tasks";

export interface Launch {
  program: Uint8Array;
  files: Files;
  environment: Record<string, string>;
  runSeconds: number;
  /** The name of the function that a claim calls if it holds. */
  proof?: string;
  /** To learn where a leak was made. It is many times slower. */
  tracesMemory?: boolean;
}

/** How a program ended. */
export interface Ending {
  hasHung: boolean;
  exitCode: number;
  /** Where in the program, with the innermost call first. */
  places: number[];
}

export type Printed = Record<Stream, string>;
type Call = (...numbers: number[]) => number | void;

const mostPrinted = 100_000;
const aborted = 134;
const unsupported = 52;
/** Guard.cpp asks for the time once in 65,536 blocks of code. A right answer on a slow computer takes fewer. */
const manyAskings = 1500;

Error.stackTraceLimit = 60;
const placesIn = (error: Error): number[] =>
  [...(error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].map(([, place]) => Number(place));

export class Program {
  ending?: Ending;
  /** Made at the last `throw`. */
  thrown?: Error;
  readonly files: Map<string, Uint8Array>;
  readonly proven = new Set<number>();
  private printed: Printed = { output: "", errors: "", results: "" };
  private exported: Record<string, unknown> = {};
  private startedAt = 0;
  private askings = 0;
  private isLeavingMain = false;

  constructor(
    private readonly launch: Launch,
    private readonly onPicture?: (pixels: Uint32Array, width: number) => void,
  ) {
    this.files = new Map(Object.entries(launch.files));
  }

  /** Returns what `Begin` returns, if it does. */
  async begin(): Promise<number | undefined> {
    const module = await WebAssembly.compile(this.launch.program as Uint8Array<ArrayBuffer>);
    const calls = this.calls();
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module))
      (imports[group] ??= {})[name] = Object.hasOwn(calls, name) ? (calls[name] as Call) : this.missing(name);
    try {
      this.exported = (await WebAssembly.instantiate(module, imports)).exports;
    } catch (error) {
      this.crash(error as Error);
    }
    this.call("emscripten_stack_init");
    this.call("__wasm_call_ctors");
    return this.call("Begin");
  }

  /** Each call has the whole time limit. Once the program has ended, nothing more is run. */
  call(name: string, ...numbers: number[]): number | undefined {
    if (this.ending) return undefined;
    [this.startedAt, this.askings, this.isLeavingMain] = [performance.now(), 0, false];
    try {
      return (this.exported[name] as Call)(...numbers) ?? undefined;
    } catch (error) {
      if (!this.isLeavingMain) this.crash(error as Error);
      return undefined;
    }
  }

  /** What it has printed since the last time. */
  takePrinted(): Printed {
    const printed = this.printed;
    this.printed = { output: "", errors: "", results: "" };
    return printed;
  }

  private crash(error: Error): void {
    if (this.ending) return;
    this.printed.errors += `\n${error.name}: ${error.message}\n`;
    this.ending = { hasHung: false, exitCode: aborted, places: placesIn(error) };
  }

  /** A JavaScript exception would not do: C++ can catch one. */
  private end(exitCode: number, hasHung = false): void {
    const isUncaught = this.printed.errors.includes("what():");
    this.ending ??= { hasHung, exitCode, places: placesIn((isUncaught && this.thrown) || new Error()) };
    (this.exported.Leave as Call)();
  }

  private missing(name: string): Call {
    if (name.startsWith("__syscall_")) return () => -unsupported;
    // Some libraries hold pieces of JavaScript. None is ever run.
    if (/^emscripten_(asm_const|set_|sample_gamepad|get_num_gamepads|has_asyncify)/.test(name)) return () => 0;
    return () => {
      this.printed.errors += `\nwhat():  ${name}() does not work in a browser\n`;
      this.end(aborted);
    };
  }

  private checkTime(): void {
    const share = (performance.now() - this.startedAt) / 1000 / this.launch.runSeconds;
    const isPatient = this.launch.tracesMemory || (this.launch.proof !== undefined && this.askings < manyAskings);
    if (share > (isPatient ? 3 : 1)) this.end(aborted, true);
  }

  private get heap(): WebAssembly.Memory {
    return this.exported.memory as WebAssembly.Memory;
  }

  private memory(): Memory {
    const bytes = new Uint8Array(this.heap.buffer);
    const textAt = (at: number): string => new TextDecoder().decode(bytes.subarray(at, bytes.indexOf(0, at)));
    return { bytes, view: new DataView(bytes.buffer), textAt };
  }

  private calls(): Record<string, Call> {
    const decoders = { output: new TextDecoder(), errors: new TextDecoder(), results: new TextDecoder() };
    const disk = new Disk(
      this.files,
      () => this.memory(),
      (stream, bytes) => {
        if (this.printed[stream].length < mostPrinted)
          this.printed[stream] += decoders[stream].decode(bytes.subarray(0, mostPrinted), { stream: true });
        this.askings += 0.01;
        this.checkTime();
      },
    );
    return {
      ...disk.calls,
      ...this.memoryCalls(),
      ...this.clockCalls(),
      ...this.environmentCalls(),
      ...this.stackCalls(),
      [this.launch.proof ?? ""]: (claim = 0) => (this.proven.add(claim), 1),
      page_check_time: () => (++this.askings, this.checkTime()),
      page_note_throw: () => void (this.thrown = new Error()),
      page_leave_main: () => void (this.isLeavingMain = true),
      page_show: (pixels = 0, width = 0, height = 0) =>
        this.onPicture?.(new Uint32Array(this.heap.buffer, pixels, width * height), width),
      abort: () => this.end(aborted),
      exit: (code = 0) => this.end(code),
      proc_exit: (code = 0) => this.end(code),
      __assert_fail: (test = 0): void => {
        this.printed.errors += `\nAssertion \`${this.memory().textAt(test)}' failed.\n`;
        this.end(aborted);
      },
    };
  }

  private memoryCalls(): Record<string, Call> {
    const page = 1 << 16;
    let half = 0;
    return {
      emscripten_get_heap_max: () => 4096 * page,
      emscripten_resize_heap: (size = 0): number => {
        const pages = Math.ceil(((size >>> 0) - this.heap.buffer.byteLength) / page);
        if (size >>> 0 > 4096 * page) return 0;
        return (this.heap.grow(pages), 1);
      },
      emscripten_memcpy_big: (to = 0, from = 0, size = 0) => (
        this.memory().bytes.copyWithin(to, from, from + size),
        to
      ),
      emscripten_builtin_memset: (to = 0, value = 0, size = 0) => (this.memory().bytes.fill(value, to, to + size), to),
      _munmap_js: () => 0,
      // The upper half of a result of 64 bits.
      setTempRet0: (value = 0) => void (half = value),
      getTempRet0: () => half,
    };
  }

  private clockCalls(): Record<string, Call> {
    /** Seconds, and then the rest in so many parts of a second. */
    const tellTime = (to: number, milliseconds: number, parts: number): number => {
      this.checkTime();
      this.memory().view.setInt32(to, milliseconds / 1000, true);
      this.memory().view.setInt32(to + 4, ((milliseconds % 1000) / 1000) * parts, true);
      return 0;
    };
    return {
      emscripten_get_now: () => (this.checkTime(), performance.now()),
      clock_gettime: (clock = 0, to = 0) => tellTime(to, clock === 0 ? Date.now() : performance.now(), 1e9),
      gettimeofday: (to = 0) => tellTime(to, Date.now(), 1e6),
      time: () => Date.now() / 1000,
      getentropy: (to = 0, size = 0) => (crypto.getRandomValues(this.memory().bytes.subarray(to, to + size)), 0),
    };
  }

  private environmentCalls(): Record<string, Call> {
    const settings = Object.entries(this.launch.environment).map((pair) =>
      new TextEncoder().encode(`${pair.join("=")}\0`),
    );
    return {
      environ_sizes_get: (count = 0, size = 0): number => {
        this.memory().view.setUint32(count, settings.length, true);
        this.memory().view.setUint32(
          size,
          settings.reduce((sum, { length }) => sum + length, 0),
          true,
        );
        return 0;
      },
      environ_get: (pointers = 0, text = 0): number => {
        for (const [index, setting] of settings.entries()) {
          this.memory().view.setUint32(pointers + 4 * index, text, true);
          this.memory().bytes.set(setting, text);
          text += setting.length;
        }
        return 0;
      },
      emscripten_get_module_name: (to = 0) => (this.memory().bytes.set([63, 0], to), 1),
    };
  }

  /** For the sanitizer, which takes memory with no history for its own, and so never for a leak. */
  private stackCalls(): Record<string, Call> {
    return {
      emscripten_return_address: () => 2,
      emscripten_stack_snapshot: () => 2,
      emscripten_stack_unwind_buffer: (_, to = 0, room = 0): number => {
        const places = (this.launch.tracesMemory ? placesIn(new Error()) : [2, 2]).slice(0, room);
        places.forEach((place, index) => this.memory().view.setUint32(to + 4 * index, place, true));
        return places.length;
      },
      emscripten_pc_get_function: () => 0,
      emscripten_pc_get_file: () => 0,
      emscripten_pc_get_line: () => 0,
      emscripten_pc_get_column: () => 0,
    };
  }
}
