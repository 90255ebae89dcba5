// MicroPython in WebAssembly, from site/npm.py.

// biome-ignore lint/suspicious/noExplicitAny: it hands out Python's objects
export function loadMicroPython(options?: object): Promise<any>;
