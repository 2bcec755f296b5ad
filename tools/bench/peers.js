// The fastest way found to run a network on each peer.
// A call of train() or predict(batch) makes one pass over the first data.n images, and threads() says how many it has.
// TensorFlow.js and jax-js use threads only in a page that is cross-origin isolated.

/**
 * @typedef {{n: number, x: Float32Array, y: Float32Array, labels: Uint8Array}} Data x is n×784, and y is one-hot n×10.
 * @typedef {object} Conv a convolution, and what follows its activation
 * @property {number} filters
 * @property {number} size
 * @property {number} stride
 * @property {number} pad on each side
 * @property {"" | "pool" | "avgpool"} pool of 2×2
 * @typedef {object} Work
 * @property {Conv[]} convs
 * @property {"relu" | "sigmoid" | "tanh"} activation
 * @property {number[]} hidden the widths of the dense layers before the last
 * @property {boolean} classic quadratic cost and SGD, in place of cross-entropy and Adam
 * @property {number} batch
 * @typedef {{train(): unknown, predict(batch: number): unknown, threads(): number}} Library
 * @typedef {(work: Work, data: Data) => Promise<Library>} Peer
 */

const modules = new URL("node_modules/", import.meta.url).href;

/** The peers load as scripts, and come without types. @type {any} */
const globals = globalThis;

/** @param {string} path */
const script = (path) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src: modules + path, onload, onerror })));

/** @type {(n: number, size: number) => number[]} */
const starts = (n, size) => Array.from({ length: Math.floor(n / size) }, (_, i) => i * size);

/**
 * Returns the shapes of a network's weights and biases in turn, and how many numbers reach its first dense layer.
 * @param {Work} work
 * @param {(filters: number, channels: number, size: number) => number[][]} convShapes
 */
function layout({ convs, hidden }, convShapes) {
  const shapes = [];
  let side = 28, channels = 1;
  for (const { filters, size, stride, pad, pool } of convs) {
    shapes.push(...convShapes(filters, channels, size));
    side = Math.floor((side + 2 * pad - size) / stride) + 1;
    [side, channels] = [pool ? Math.floor(side / 2) : side, filters];
  }
  const widths = [side * side * channels, ...hidden, 10];
  return { flat: widths[0], shapes: [...shapes, ...widths.slice(1).flatMap((width, i) => [[widths[i], width], [width]])] };
}

/**
 * Returns the function from parameters and images to logits, given a library's operations.
 * @param {Work} work
 * @param {number} flat
 * @param {{image: number[], block(x: any, w: any, b: any, conv: Conv): any, dense(x: any, w: any, b: any): any, activate(x: any): any}} ops
 * @returns {(p: any[], x: any) => any}
 */
const chain = ({ convs, hidden }, flat, { image, block, dense, activate }) => (p, x) => {
  let i = 0;
  if (convs.length) x = convs.reduce((x, conv) => block(x, p[i++], p[i++], conv), x.reshape(image)).reshape([-1, flat]);
  x = hidden.reduce((x) => activate(dense(x, p[i++], p[i++])), x);
  return dense(x, p[i++], p[i]);
};

/**
 * The core API in production mode is faster than model.fit.
 * The wasm back end cannot train a convolution: it has no Conv2DBackpropFilter.
 * @type {Peer}
 */
export async function tfjs(work, data) {
  await script("@tensorflow/tfjs/dist/tf.min.js");
  await script("@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js");
  const { tf } = globals;
  tf.enableProdMode();
  tf.wasm.setWasmPaths(modules + "@tensorflow/tfjs-backend-wasm/dist/");
  if (crossOriginIsolated) {
    // It starts threads for only half of the cores that the browser reports.
    const cores = navigator.hardwareConcurrency;
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 * cores });
    tf.wasm.setThreadsCount(cores);
  }
  await tf.setBackend("wasm");
  const { shapes, flat } = layout(work, (filters, channels, size) => [[size, size, channels, filters], [filters]]);
  const p = shapes.map((s) => tf.variable(tf.randomNormal(s, 0, 0.05)));
  const logits = chain(work, flat, {
    image: [-1, 28, 28, 1],
    block(x, filter, bias, { stride, pad, pool }) {
      const conv = { x, filter, bias, strides: stride, pad: pad || "valid" };
      x = work.activation === "relu" ? tf.fused.conv2d({ ...conv, activation: "relu" }) : tf.fused.conv2d(conv)[work.activation]();
      return pool ? (pool === "pool" ? tf.maxPool : tf.avgPool)(x, 2, 2, "valid") : x;
    },
    dense: (x, w, b) => x.matMul(w).add(b),
    activate: (x) => x[work.activation](),
  });
  /** @type {(a: Float32Array, i: number, n: number, width: number) => any} */
  const rows = (a, i, n, width) => tf.tensor2d(a.subarray(i * width, (i + n) * width), [n, width]);
  const size = work.batch;
  const optimiser = work.classic ? tf.train.sgd(3) : tf.train.adam();
  /** @type {(x: any, y: any) => any} */
  const loss = (x, y) =>
    work.classic ? logits(p, x).sigmoid().sub(y).square().sum().mul(0.5 / size) : tf.losses.softmaxCrossEntropy(y, logits(p, x));
  return {
    train() {
      for (const i of starts(data.n, size))
        tf.tidy(() => void optimiser.minimize(() => loss(rows(data.x, i, size, 784), rows(data.y, i, size, 10))));
    },
    predict(batch) {
      for (const i of starts(data.n, batch)) tf.tidy(() => void logits(p, rows(data.x, i, batch, 784)).dataSync());
    },
    threads: () => tf.wasm.getThreadsCount(),
  };
}

/** Returns the set of workers to which jax-js sends a kernel. Each is watched only until its first. */
function watchKernels() {
  const busy = new Set();
  globalThis.Worker = class extends Worker {
    /** @param {{type: string}} message */
    postMessage(message) {
      if (message.type === "kernel") {
        busy.add(this);
        this.postMessage = super.postMessage;
      }
      super.postMessage(message);
    }
  };
  return busy;
}

/**
 * The whole step, optimiser included, is compiled by jit.
 * @type {Peer}
 */
export async function jaxjs(work, data) {
  const busy = watchKernels();
  const { numpy: np, jit, grad, nn, lax, init, defaultDevice } = await import(modules + "@jax-js/jax/dist/index.js");
  await init("wasm");
  defaultDevice("wasm");
  const { shapes, flat } = layout(work, (filters, channels, size) => [[filters, channels, size, size], [filters, 1, 1]]);
  /** @param {number[]} s */
  const random = (s) => np.array(Float32Array.from({ length: s.reduce((a, b) => a * b) }, () => (Math.random() - 0.5) / 10)).reshape(s);
  /** @param {any[]} arrays */
  const refs = (arrays) => arrays.map((a) => a.ref);
  const activate = work.activation === "tanh" ? np.tanh : nn[work.activation];
  const logits = chain(work, flat, {
    image: [-1, 1, 28, 28],
    block(x, w, b, { stride, pad, pool }) {
      x = activate(lax.conv(x, w, [stride, stride], pad ? "SAME" : "VALID").add(b));
      return pool ? lax.reduceWindow(x, pool === "pool" ? np.max : np.mean, [2, 2], [2, 2]) : x;
    },
    dense: (x, w, b) => np.dot(x, w).add(b),
    activate,
  });
  const size = work.batch;
  /** @type {(p: any[], x: any, y: any) => any} */
  const loss = (p, x, y) =>
    work.classic
      ? np.square(nn.sigmoid(logits(p, x)).sub(y)).sum().mul(0.5 / size)
      : nn.logSoftmax(logits(p, x)).mul(y).sum().mul(-1 / size);
  /** @type {(state: any[][], x: any, y: any) => any[][]} */
  const update = ([p, m, v], x, y) => {
    const g = grad(loss)(refs(p), x, y);
    if (work.classic) return [p.map((a, i) => a.sub(g[i].mul(3))), m, v];
    m = m.map((a, i) => a.mul(0.9).add(g[i].ref.mul(0.1)));
    v = v.map((a, i) => a.mul(0.999).add(np.square(g[i]).mul(0.001)));
    return [p.map((a, i) => a.sub(m[i].ref.mul(0.0003).div(np.sqrt(v[i].ref).add(1e-8)))), m, v];
  };
  const step = jit(update), forward = jit(logits);
  /** @type {(a: Float32Array, i: number, n: number, width: number) => any} */
  const rows = (a, i, n, width) => np.array(a.slice(i * width, (i + n) * width)).reshape([n, width]);
  const moments = () => (work.classic ? [] : shapes.map((s) => np.zeros(s)));
  let state = [shapes.map(random), moments(), moments()];
  return {
    async train() {
      for (const i of starts(data.n, size)) {
        state = step(state, rows(data.x, i, size, 784), rows(data.y, i, size, 10));
        await state[0][0].blockUntilReady();
      }
    },
    async predict(batch) {
      for (const i of starts(data.n, batch)) await forward(refs(state[0]), rows(data.x, i, batch, 784)).data();
    },
    threads: () => busy.size,
  };
}

/**
 * It has no Adam, sigmoid output or average pooling, so Adadelta, softmax and max pooling stand in, at about the same cost.
 * @type {Peer}
 */
export async function convnet(work, data) {
  await script("convnetjs/build/convnet.js");
  const { convnetjs } = globals;
  const net = new convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 28, out_sy: 28, out_depth: 1 },
    ...work.convs.flatMap(({ filters, size, stride, pad, pool }) => [
      { type: "conv", sx: size, filters, stride, pad, activation: work.activation },
      ...(pool ? [{ type: "pool", sx: 2, stride: 2 }] : []),
    ]),
    ...work.hidden.map((width) => ({ type: "fc", num_neurons: width, activation: work.activation })),
    { type: "softmax", num_classes: 10 },
  ]);
  const method = work.classic ? { method: "sgd", learning_rate: 0.1, momentum: 0 } : { method: "adadelta" };
  const trainer = new convnetjs.Trainer(net, { ...method, batch_size: work.batch });
  const images = starts(data.n, 1).map((i) => {
    const image = new convnetjs.Vol(28, 28, 1, 0);
    image.w.set(data.x.subarray(i * 784, (i + 1) * 784));
    return image;
  });
  return {
    train: () => images.slice(0, data.n).forEach((image, i) => trainer.train(image, data.labels[i])),
    predict: () => images.slice(0, data.n).forEach((image) => net.forward(image)),
    threads: () => 1,
  };
}
