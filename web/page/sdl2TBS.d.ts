// Emscripten writes sdl2TBS.js. These are the parts of it that the page uses.

export interface FileSystem {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  rmdir(path: string): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  open(path: string, flags: number | string, mode?: number): Stream;
  close(stream: Stream): void;
  getStream(handle: number): Stream;
  stat(path: string): { mode: number; mtime: Date };
  utime(path: string, accessed: number, modified: number): void;
  isDir(mode: number): boolean;
  chdir(path: string): void;
  analyzePath(path: string): { exists: boolean; path: string; object: Node };
  ErrnoError: new (errno: number) => Error;
}

export interface Node {
  contents: Uint8Array | null;
  usedBytes: number;
}

export interface Stream {
  fd: number;
  path: string;
  node: Node;
  flags: number;
}

export interface Game {
  FS: FileSystem;
  ENV: Record<string, string>;
  /** The methods that imports.js calls. */
  host: object;
  SDL2: { audioContext?: AudioContext };
  /** Returns the exit status, or undefined once the page has the main loop. */
  callMain(args: string[]): number | undefined;
  ccall(name: string, result: null, types: string[], args: unknown[]): void;
  _runPageFrame(loop: number, seconds: number): void;
  _pausePage(loop: number): void;
  _cancelFingers(): void;
  _losePointer(): void;
}

export default function createModule(settings: object): Promise<Game>;
