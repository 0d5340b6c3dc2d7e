import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';

export type Bytes = Uint8Array<ArrayBuffer>;
/** By path, with no leading slash. */
export type Files = Record<string, Uint8Array | string>;

/** What one tool made, or else what it said. */
export type Made = { bytes: Bytes } | { complaint: string };

/** The options that the `clang++` driver would hand to the compiler proper. Going round it saves a start of Clang. */
export const COMPILE = [
  'clang++ -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static -mconstructor-aliases',
  '-fvisibility=hidden -fgnuc-version=4.2.1 -disable-free -disable-llvm-verifier -discard-value-names -std=gnu++17',
  '-resource-dir /usr -I /library -I /native -internal-isystem /usr/include/wasm32-wasip1/c++/v1',
  '-internal-isystem /usr/include/c++/v1 -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1',
  // `throw` and `try` compile, though nothing can be caught. Heights are compared exactly.
  '-fcxx-exceptions -fexceptions -fignore-exceptions -ffp-contract=off',
  // What C++ leaves undefined should go wrong here in the same way each time, and with a line.
  '-fwrapv -fno-finite-loops -ftrivial-auto-var-init=pattern -fsanitize=array-bounds -fsanitize-minimal-runtime',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE -D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE',
  '-D_LIBCPP_ENABLE_EXPERIMENTAL -D_WASI_EMULATED_PROCESS_CLOCKS',
  // The course's g++ only warns of narrowing.
  '-Wno-everything -fno-caret-diagnostics -ferror-limit 20 -o /out -x c++',
].flatMap((options) => options.split(' '));

export const PRECOMPILED = 'probes.pch';
export const USE_PRECOMPILED = ['-include-pch', `/${PRECOMPILED}`, '-fno-validate-pch'];
export const OBJECTS = ['native/harness', 'library/library'];

/** The stack comes first in memory, so that running out of it is a trap. */
export const STACK_BYTES = 8 * 2 ** 20;

const LINK = [
  'wasm-ld -m wasm32 --no-entry --strip-all --stack-first --export=__stack_pointer --export=__wasm_call_ctors',
  `--export=__heap_base -z stack-size=${STACK_BYTES} -O0 -o /out`,
  ...OBJECTS.map((name) => `/${name}.o`),
  '-L/usr/lib/wasm32-wasip1 -lc++ -lc++abi -lc -lwasi-emulated-process-clocks',
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
].flatMap((options) => options.split(' '));

/** Clang and its linker, on files in memory. Each run sees `lasting` and the files that it is given, and leaves nothing. */
export class Clang {
  constructor(
    private readonly llvm: WebAssembly.Module,
    private readonly lasting: Files,
  ) {}

  compile(options: string[], files: Files = {}): Promise<Made> {
    return this.#run([...COMPILE, ...options], files);
  }

  link(objects: Bytes[]): Promise<Made> {
    const files = Object.fromEntries(objects.map((object, at) => [`${at}.o`, object]));
    return this.#run(LINK.toSpliced(1, 0, ...Object.keys(files).map((name) => `/${name}`)), files);
  }

  async #run(args: string[], files: Files): Promise<Made> {
    const root = folderOf({ ...files, ...this.lasting });
    let complaint = '';
    const output = ConsoleStdout.lineBuffered((line) => complaint.length < 100_000 && (complaint += `${line}\n`));
    const streams = [new OpenFile(new File([])), output, output, new PreopenDirectory('/', root.contents)];
    const wasi = new WASI(['llvm', ...args], [], streams, { debug: false });
    const instance = await WebAssembly.instantiate(this.llvm, { wasi_snapshot_preview1: wasi.wasiImport });
    if (wasi.start(instance as Parameters<WASI['start']>[0]) !== 0) return { complaint };
    return { bytes: (root.contents.get('out') as File).data as Bytes };
  }
}

function folderOf(files: Files): Directory {
  const root = new Directory([]);
  for (const [path, content] of Object.entries(files)) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = folder.contents.get(name) as Directory;
    }
    // The constructor would copy the bytes.
    const data = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    folder.contents.set(names.at(-1)!, Object.assign(new File([], { readonly: true }), { data }));
  }
  return root;
}
