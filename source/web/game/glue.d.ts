// What Emscripten writes beside game.wasm. The build gives it this name.
declare module "emscripten-glue" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string, options: { encoding: "utf8" }): string;
    writeFile(path: string, content: string | Uint8Array): void;
    unlink(path: string): void;
    stat(path: string): { ino: number };
  }

  export interface Runtime {
    FS: FileSystem;
    SDL2?: { audioContext?: AudioContext };
    cwrap(name: string, result: "string", parameters: ["string"]): (request: string) => string;
  }

  export default function start(options: {
    canvas: HTMLCanvasElement | undefined;
    decodePicture: (bytes: Uint8Array, side: number) => ImageData | string | undefined;
    sounds: import("./sounds").SoundPlayer;
    stdin: () => null;
    printErr: (line: string) => void;
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object;
  }): Promise<Runtime>;
}
