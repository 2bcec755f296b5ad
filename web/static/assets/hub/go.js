import "./wasm_exec.js";

/** The growth of a page's heap, which is small, while each frame of a picture leaves much garbage. */
export const pageGrowth = 300;

/**
 * Runs a Go program, whose main function finds `host` as the global inklingHost.
 * @param {WebAssembly.Module} program
 * @param {object} host
 * @param {number} growth by how many percent the heap may grow between collections
 * @returns {Promise<void>} settles if the program ever ends
 */
export async function runGo(program, host, growth = 100) {
  const go = Object.assign(new Go(), { env: { GOGC: String(growth) } });
  const instance = await WebAssembly.instantiate(program, go.importObject);
  Object.assign(globalThis, { inklingHost: host }); // only now, as another program may be starting too
  await go.run(instance);
}
