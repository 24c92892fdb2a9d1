// What the worker uses of the module that wasm-bindgen writes for the picture decoder.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function decode(file: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
