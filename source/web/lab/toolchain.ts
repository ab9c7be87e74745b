// Drives Clang and its linker, which are WebAssembly themselves. Each call gets new memory and new files.
import type { Command, Tree } from "@yowasp/clang";
import type { Recipe } from "./recipes";
import type { Files } from "./tasks";

export interface Built {
  program?: Uint8Array;
  /** Errors, or warnings. */
  said: string;
}

const words = (text: string): string[] => text.trim().split(/\s+/);

// The first four lines are what Emscripten's own Clang was given for the libraries.
const compile = words(`clang -cc1 -triple wasm32-unknown-emscripten -std=c++20 -target-cpu mvp -mrelocation-model static
  -target-feature +exception-handling -mllvm -wasm-enable-eh -exception-model=wasm -fcxx-exceptions -fexceptions
  -fgnuc-version=4.2.1 -fno-threadsafe-statics -ffp-contract=off -mconstructor-aliases -D_LIBCPP_ABI_VERSION=2
  -nostdsysteminc -nobuiltininc -internal-isystem /include/libraries -internal-isystem /include/libraries/SDL2
  -internal-isystem /include/system/c++/v1 -internal-isystem /include/system/compat
  -internal-isystem /include/system -I/include/game -iquote /answer
  -disable-free -disable-llvm-verifier -discard-value-names -fno-validate-pch -x c++ -o -
  -Wall -Wextra -Wno-unused-parameter -Wno-missing-designated-field-initializers -Werror=return-type -ferror-limit 5
  -fsanitize=address -mllvm -asan-instrumentation-with-call-threshold=0 -D_LIBCPP_HAS_NO_ASAN -D_LIBCPP_DEBUG=0`);
/** For the line of a crash, and for native/Guard.cpp. Clang's clean-up would drop a `catch` that calls the guard. */
const watched = words(`-debug-info-kind=line-tables-only -dwarf-version=4 -mllvm -disable-cleanups
  -fsanitize-coverage-type=2 -fsanitize-coverage-trace-pc -fsanitize-coverage-no-prune`);

/** The sanitizer keeps its notes in the first eighth of the memory. */
const link = words(`wasm-ld --no-entry --allow-multiple-definition --allow-undefined-file=/lib/imports.txt
  --global-base=33554432 --max-memory=268435456 --initial-memory=67108864 -z stack-size=1048576
  --error-limit=3 -o - -L/lib --export=__wasm_call_ctors --export=emscripten_stack_init
  --export=Begin --export=Leave --wrap=__cxa_throw`);
const libraries = words(`--whole-archive -lasan_rt -lno_display --no-whole-archive
  -lufo_app -lufo_tools -lufo_controller -lufo_storage -lufo_inspector -lufo_view -lufo_model -lufo_physics
  -lufo_platform -lufo_engine -lufo_picture -lbox2d -lyaml -lfmt -lunibreak
  -lSDL2_ttf -lfreetype -lSDL2_image -lSDL2_mixer -lSDL2
  -lnoexit -lc -lc++-except -lc++abi-except -lunwind-except -lcompiler_rt-wasm-sjlj -ldlmalloc -lstubs
  -lubsan_rt -llsan_common_rt -lsanitizer_common_rt`);
export const libraryNames = libraries.flatMap((word) => (word.startsWith("-l") ? [`lib${word.slice(2)}.a`] : []));

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

function treeOf(files: Files): Tree {
  const root: Tree = {};
  for (const [path, bytes] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = bytes;
  }
  return root;
}

/** The two names have the same length. */
function renamed(object: Uint8Array, { known, secret }: NonNullable<Recipe["proof"]>): Uint8Array {
  const copy = new Uint8Array(object);
  for (const { index } of new TextDecoder("latin1").decode(object).matchAll(new RegExp(known, "g")))
    copy.set(encode(secret), index);
  return copy;
}

export class Toolchain {
  /** native/Precompiled.h, which takes longer to read than all of an answer. */
  precompiled?: Uint8Array;
  private readonly kit: Record<"include" | "lib" | "objects", Tree>;
  private last?: { key: string; object?: Uint8Array; said: string };

  constructor(
    private readonly llvm: Command,
    kit: Files,
  ) {
    this.kit = treeOf(kit) as typeof this.kit;
  }

  async precompile(): Promise<void> {
    const command = [...compile, "-emit-pch", "-fpch-instantiate-templates", "/include/libraries/Precompiled.h"];
    const { output, said } = await this.run(command, { include: this.kit.include });
    if (!output) throw new Error(said);
    this.precompiled = output;
  }

  async build(recipe: Recipe, ...linkOptions: string[]): Promise<Built> {
    const { object, said } = recipe.unit ? await this.compile(recipe) : { object: undefined, said: "" };
    if (recipe.unit && !object) return { said };

    const names = ["Guard", ...recipe.before, ...(object ? ["answer"] : []), ...recipe.after];
    const objects = names.map((name): [string, Uint8Array] => {
      const bytes = (this.kit.objects[`${name}.o`] ?? object) as Uint8Array;
      return [`${name}.o`, recipe.proof ? renamed(bytes, recipe.proof) : bytes];
    });
    const imports = `${new TextDecoder().decode(this.kit.lib["imports.txt"] as Uint8Array)}\n${recipe.proof?.secret}`;
    const options = [...recipe.wraps.map((name) => `--wrap=${name}`), ...recipe.exports.map((n) => `--export=${n}`)];
    const linked = await this.run(
      [...link, ...linkOptions, ...options, ...objects.map(([name]) => name), ...libraries],
      {
        ...Object.fromEntries(objects),
        lib: { ...this.kit.lib, "imports.txt": imports },
      },
    );
    return { program: linked.output, said: linked.output ? said : linked.said };
  }

  /** FILE:LINE for each place in the program, as a browser's stack gives them. */
  async linesAt(program: Uint8Array, places: number[]): Promise<string> {
    const addresses = places.map((place) => `0x${(place - startOfCode(program)).toString(16)}`);
    const { output } = await this.run(["addr2line", "-e", "program", ...addresses], { program });
    return new TextDecoder().decode(output);
  }

  /** A stage that was just played is not compiled again to be checked. */
  private async compile({ texts, unit, proof }: Recipe): Promise<{ object?: Uint8Array; said: string }> {
    const source = proof ? unit.replaceAll(proof.known, proof.secret) : unit;
    const key = JSON.stringify([texts, source]);
    if (this.last?.key !== key) {
      const files = { include: this.kit.include, answer: texts, "all.pch": this.precompiled ?? "" };
      const { output, said } = await this.run(
        [...compile, ...watched, "-emit-obj", "-include-pch", "/all.pch", "-"],
        files,
        source,
      );
      this.last = { key, object: output, said };
    }
    return this.last;
  }

  /** It has no output if it fails. Output goes to no file, which the package would copy whole at each write. */
  private async run(command: string[], files: Tree, input = ""): Promise<{ output?: Uint8Array; said: string }> {
    let unread = encode(input);
    const [output, errors]: [Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[]] = [[], []];
    const made = await Promise.resolve(
      this.llvm(command, files, {
        decodeASCII: false,
        fetchProgress: () => undefined,
        stdin: (length) => {
          const part = unread.subarray(0, length);
          unread = unread.subarray(length);
          return part.length > 0 ? part : null;
        },
        stdout: (bytes) => bytes && output.push(bytes.slice()),
        stderr: (bytes) => bytes && errors.length < 10_000 && errors.push(bytes.slice()),
      }),
    ).catch((error: Error) => void ("code" in error || errors.push(encode(`error: ${error.message}\n`).slice())));
    const said = await new Blob(errors).text();
    return made ? { output: new Uint8Array(await new Blob(output).arrayBuffer()), said } : { said };
  }
}

/** A browser counts from the start of the file, and the table of lines from the start of its code. */
function startOfCode(program: Uint8Array): number {
  const code = 10;
  for (let at = 8; at < program.length;) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) size |= ((byte = program[at++] ?? 0) & 127) << shift;
    if (section === code) return at;
    at += size;
  }
  return 0;
}
