import "./wasm_exec.js";

/**
 * Runs a Go program, whose main function finds `host` as the global inklingHost.
 * @param {WebAssembly.Module} program
 * @param {object} host
 * @returns {Promise<void>} settles if the program ever ends
 */
export async function runGo(program, host) {
  const go = new Go();
  Object.assign(globalThis, { inklingHost: host });
  await go.run(await WebAssembly.instantiate(program, go.importObject));
}
