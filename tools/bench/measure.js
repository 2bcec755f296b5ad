// The browser's half of the benchmark. Rates are images a second, the best of four passes or more.

import * as peers from "./peers.js";

/** @import * as api from "../../web/static/inkling.js" */

const site = new URL("../", import.meta.url);
const images = 10000;

/** @returns {Promise<api.Inkling>} */
export const open = async () => (await import(`${site}inkling.js`)).open();

/** @param {() => unknown} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @type {(passes: number, work: () => unknown) => Promise<number[]>} */
async function repeat(passes, work) {
  const times = [];
  while (times.length < passes) times.push(await seconds(work));
  return times.sort((a, b) => a - b);
}

/**
 * Passes go on for a second at least, since four short ones end before the browser has optimised anyone's code.
 * @type {(n: number, pass: () => unknown) => Promise<number>}
 */
async function rate(n, pass) {
  const end = performance.now() + 1000;
  let [best] = await repeat(4, pass);
  while (performance.now() < end) best = Math.min(best, await seconds(pass));
  return n / best;
}

/**
 * Returns the best milliseconds of each of some ways to do a thing. They take turns, so that they meet the same machine.
 * @param {number} passes
 * @param {(() => unknown)[]} ways
 */
async function alternate(passes, ...ways) {
  const best = ways.map(() => Infinity);
  for (let pass = 0; pass < passes; pass++) {
    for (const [i, way] of ways.entries()) best[i] = Math.min(best[i], 1000 * (await seconds(way)));
  }
  return best;
}

/** @type {(work: () => unknown) => Promise<number>} */
const medianMilliseconds = async (work) => 1000 * (await repeat(101, work))[50];

async function testImages() {
  const bytes = new Uint8Array(await (await fetch("test-images")).arrayBuffer());
  return { labels: bytes.slice(0, images), pixels: bytes.slice(images) };
}

/**
 * Times a peer. A slow one gets fewer images, so that a pass takes about half a second.
 * In an isolated page it must use threads, and predicts in whichever size of batch suits them.
 * @param {keyof typeof peers} name
 * @param {peers.Work & {invert: boolean}} work
 * @param {"train" | "predict"} task
 */
export async function peer(name, work, task) {
  if (location.pathname.startsWith("/isolated/") !== crossOriginIsolated) throw new Error("the headers had no effect");
  if (name === "tfjs" && task === "train" && work.convs.length) return 0;
  const { labels, pixels } = await testImages();
  const data = { n: images, labels, x: new Float32Array(pixels.length), y: new Float32Array(10 * images) };
  for (let i = 0; i < pixels.length; i++) data.x[i] = work.invert ? 1 - pixels[i] / 255 : pixels[i] / 255;
  labels.forEach((label, i) => (data.y[10 * i + label] = 1));
  const library = await peers[name](work, data);
  const units = task === "train" ? [work.batch] : crossOriginIsolated ? [100, 1000] : [100];
  let best = 0;
  for (const unit of units) {
    const pass = () => library[task](unit);
    data.n = unit;
    await pass();
    while (2 * data.n <= images && (await seconds(pass)) < 0.3) data.n *= 2;
    if (2 * data.n > images) data.n = images - (images % unit);
    best = Math.max(best, await rate(data.n, pass));
  }
  if (crossOriginIsolated && library.threads() < 2) throw new Error(`${name} has used one thread`);
  return best;
}

/**
 * Times whole runs, from the call to the result. That includes testing on 10,000 images.
 * @param {api.Options & {samples: number, epochs: number}} options
 */
export async function train(options) {
  const inkling = await open();
  return rate(options.samples * options.epochs, () => inkling.train({ ...options, evaluate: "end" }).done);
}

/** Milliseconds for a run that is tested after each epoch, and for one tested at the end. @param {api.Options} options */
export async function testEachEpoch(options) {
  const inkling = await open();
  /** @param {api.Options["evaluate"]} evaluate */
  const run = (evaluate) => () => inkling.train({ ...options, evaluate }).done;
  return alternate(4, run("epoch"), run("end"));
}

/**
 * Milliseconds for some runs that are asked for together, and for the same one at a time.
 * @param {api.Options} options
 * @param {number} runs
 */
export async function together(options, runs) {
  const inkling = await open();
  /** @param {api.Options} [changes] */
  const atOnce = (changes) =>
    Promise.all(Array.from({ length: runs }, () => inkling.train({ ...options, ...changes }).done));
  await atOnce({ epochs: 1 }); // so that neither way pays for the downloads
  return alternate(2, atOnce, () => repeat(runs, () => inkling.train(options).done));
}

/** Seconds of training and testing in a page's first run. @param {api.Options} options */
export async function trainOnce(options) {
  return (await (await open()).train(options).done).seconds;
}

/**
 * Milliseconds from the call to the result, in a page's first run, on a file that has been read.
 * @param {string} url
 * @param {api.Options} options
 */
export async function trainOnFile(url, options) {
  const inkling = await open(), data = await inkling.loadData(url);
  return 1000 * (await seconds(() => inkling.train({ ...options, data }).done));
}

/** @param {api.Options} options */
async function trainedModel(options) {
  return (await (await open()).train({ ...options, samples: 10000, epochs: 1, evaluate: "end" }).done).model;
}

/** @param {api.Options} options */
export async function predict(options) {
  const model = await trainedModel(options), { pixels } = await testImages();
  return rate(images, () => model.predict(pixels));
}

/** Milliseconds to test a model on MNIST. @param {api.Options} options */
export async function evaluate(options) {
  const model = await trainedModel(options);
  return 1000 * (await repeat(4, () => model.evaluate()))[0];
}

/** Milliseconds to predict one image. @param {api.Options} options */
export async function latency(options) {
  const model = await trainedModel(options), image = (await testImages()).pixels.slice(0, 784);
  return medianMilliseconds(() => model.predict(image));
}

/** Milliseconds to look inside a shipped model. @param {string} name @param {"trace" | "gradient"} method */
export async function look(name, method) {
  const model = await (await open()).load(name), image = (await testImages()).pixels.slice(0, 784);
  return medianMilliseconds(() => model[method](image, 8));
}

/** Milliseconds from stop() to the result, the worst of five. @param {api.Options} options */
export async function stop(options) {
  const inkling = await open();
  let worst = 0;
  for (let i = 0; i < 5; i++) {
    const run = inkling.train({ ...options, samples: 10000, epochs: 1000 });
    await new Promise((resolve) => run.addEventListener("progress", resolve));
    await new Promise((resolve) => setTimeout(resolve, 150 + 131 * i));
    worst = Math.max(worst, await seconds(() => (run.stop(), run.done)));
  }
  return 1000 * worst;
}

/**
 * Milliseconds to fetch and decode the 35 shards of MNIST from this computer. Only a result
 * is sure to come after all of them, so this includes one epoch of the smallest network.
 */
export async function shards() {
  const run = (await open()).train({ preset: "no-hidden", samples: 60000, epochs: 1, evaluate: "end" });
  await new Promise((resolve) => run.addEventListener("download", resolve));
  return 1000 * (await seconds(() => run.done));
}

/**
 * Reads a picture or a stroke file, the first in a page.
 * @param {string} url
 */
export async function read(url) {
  const model = await (await open()).load("reader"), response = await fetch(url);
  const input = url.endsWith(".jsonl") ? await response.json() : { image: await response.blob() };
  let text = "";
  const time = await seconds(async () => ({ text } = await model.read(input)));
  return { text, milliseconds: 1000 * time };
}

/**
 * Returns the milliseconds that data takes to load, and the most megabytes of WebAssembly memory that a worker has had.
 * @param {string} url
 */
export async function loadData(url) {
  const inkling = await open();
  let most = 0;
  new BroadcastChannel("memory").onmessage = ({ data }) => (most = Math.max(most, data.bytes));
  return [1000 * (await seconds(() => inkling.loadData(url))), most / 1e6];
}

/**
 * Returns the milliseconds that a model takes to be saved and opened again, the second time.
 * @param {string} layers
 * @param {"safetensors" | "onnx" | "nielsen"} format
 */
export async function exchange(layers, format) {
  const inkling = await open();
  const { model } = await inkling.train({ layers, loss: "quadratic", samples: 1, epochs: 1, evaluate: "end" }).done;
  return 1000 * (await repeat(2, async () => inkling.load(await model.save(format))))[0];
}

/**
 * Returns the milliseconds that a figure takes to be ready, and the median from a move of its first slider to its event.
 * @param {string} show
 */
export async function figure(show) {
  await import(`${site}inkling.js`);
  /** @type {(name: string) => Promise<unknown>} */
  const next = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true }));
  /** @param {string} show */
  const add = (show) => {
    document.body.innerHTML = `<inkling-figure show="${show}"></inkling-figure>`;
    return next("inkling-ready");
  };
  await add("perceptron");
  const start = await seconds(() => add(show));
  const slider = document.querySelector("inkling-figure")?.shadowRoot?.querySelector("iframe")?.contentDocument?.querySelector(".toy input");
  if (!slider) return [1000 * start, 0];
  await new Promise((resolve) => setTimeout(resolve, 2000)); // for Ebiten
  let direction = -1;
  const moves = await repeat(11, () => {
    /** @type {HTMLInputElement} */ (slider).stepUp((direction = -direction));
    slider.dispatchEvent(new Event("input"));
    return next("inkling-change");
  });
  return [1000 * start, 1000 * moves[5]];
}
