// What the worker uses of the module that wasm-bindgen writes for the engine.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function think(request: string): string;
export function missingNet(request: string): string | undefined;
export function addNet(bytes: Uint8Array): void;
