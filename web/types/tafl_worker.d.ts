// What the worker uses of the module that wasm-bindgen writes for the engine.
export default function init(): Promise<unknown>;
export function think(request: string): string;
