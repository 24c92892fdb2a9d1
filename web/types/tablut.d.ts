// What the page uses of the module that wasm-bindgen writes for the game.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
