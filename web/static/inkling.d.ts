/** Downloads and compiles Inkling. Its work is done in web workers. */
export function open(): Promise<Inkling>;

export interface Inkling {
  /**
   * Opens a shipped model ("reader", the default, or "classic"), or a Keras, PyTorch, TensorFlow.js, ONNX,
   * safetensors or Nielsen JSON file. What the file and the hints leave unsaid is worked out.
   */
  load(source?: ModelSource, options?: LoadOptions): Promise<Model>;
  /** Reads your own images once, to train or evaluate on as often as you like. */
  loadData(source: DataSource, options?: DataOptions): Promise<Data>;
  /** Starts to train a network. */
  train(options?: Options): Run;
  /** Names the instructions that the arithmetic uses: "wasm simd128". */
  kernels(): Promise<string>;
  /** Stops its runs, disposes of its models and data, and ends the idle workers. To go on, call `open` again. */
  close(): Promise<void>;
}

export type Source = string | URL | Blob | ArrayBuffer | ArrayBufferView;

/**
 * One file, several, or a folder's Files. Given one URL, the files that the model names are fetched from beside it.
 * Blobs and bytes have no names, so put the model first, and then its other files in the order that it lists them.
 */
export type ModelSource = Source | Iterable<Source>;

export interface LoadOptions extends Hints {
  /** Hears what share of the work is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/**
 * IDX, CSV, NumPy or stroke files, plain or gzipped; a zip; or a folder's Files, such as pictures named "cat/1.png".
 * A file with "test" or "t10k" in its name is for testing.
 */
export type DataSource = Source | Iterable<Source> | Data;

export interface DataOptions {
  /** Hears what share of the files has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** How many images there are in each part. */
export interface Data {
  readonly train: number;
  readonly test: number;
  /** The names of its classes. Labels that are numbers are their own names. */
  readonly classes: string[];
  /** What was left out, and which classes a part lacks. */
  readonly notes: string[];
  /** Frees its memory, once the calls that are using it have ended. Later calls reject. */
  dispose(): void;
}

/** Names in order: a list, or one string with commas between them. */
export type Classes = string | readonly string[];

/** What a model file may leave unsaid. Whatever is given here is not worked out. */
export interface Hints {
  /** Of a bare PyTorch state dict. */
  layers?: string;
  loss?: Options["loss"];
  /** An input is (pixel / 255 − mean) / deviation. */
  mean?: number;
  deviation?: number;
  invert?: boolean;
  /** A name for each output. */
  classes?: Classes;
  /** How its images were framed: centred by "mass" as in MNIST, or by their "box" as in Quick, Draw!. */
  framing?: "mass" | "box";
}

export interface Model {
  /** Such as "dense 30, sigmoid, dense 10". */
  readonly layers: string;
  readonly loss: string;
  readonly parameters: number;
  /** One for each class, or 4 for a network that spells a digit in binary. */
  readonly outputs: number;
  /** The names of its classes: "0" to "9" for digits. */
  readonly classes: string[];
  /** An input is (pixel / 255 − mean) / deviation. With `invert`, the pixel is first taken from 255. */
  readonly scaling: { mean: number; deviation: number; invert: boolean };
  /** Which of `layers` and `scaling` were chosen by trial on MNIST's training images, as nothing gave them. */
  readonly workedOut: { layers: boolean; scaling: boolean };
  /**
   * Finds and reads the digits and signs in a drawing, or in a picture of up to 52 megapixels. With other
   * classes all the ink is one symbol, unless every name is a single character.
   */
  read(input: Drawing | { image: Blob }): Promise<Reading>;
  /**
   * Takes n×784 pixels from 0 (background) to 255, and returns n×outputs numbers after softmax or sigmoid.
   * Leave the pixels unchanged until it has finished.
   */
  predict(pixels: Uint8Array | Uint8ClampedArray): Promise<Float32Array>;
  /** Takes the 784 pixels of one image. Returns the input, what leaves each of `layers`, and the outputs. */
  trace(pixels: Uint8Array | Uint8ClampedArray): Promise<LayerValues[]>;
  /**
   * Takes the 784 pixels of one image, and returns the slope of a class's score, before softmax or sigmoid, by each
   * pixel / 255. Where four outputs spell a digit, `index` names one of those.
   */
  gradient(pixels: Uint8Array | Uint8ClampedArray, index: number): Promise<Float32Array>;
  /**
   * Scores the model on MNIST's 10,000 test images, or on your own, whose numeric labels `classes` names.
   * Rejects if the images have a class that the model lacks.
   */
  evaluate(data?: DataSource, options?: { classes?: Classes }): Promise<{ accuracy: number; total: number }>;
  /** Returns the model file. Rejects, naming the layer, if the format cannot express the network. */
  save(format?: "safetensors" | "onnx" | "nielsen"): Promise<Uint8Array>;
  /** Frees its memory, once the calls that are using it have ended. Later calls reject. */
  dispose(): void;
}

export interface LayerValues {
  /** "input", then each layer as `layers` spells it, and last "softmax" or "sigmoid". */
  layer: string;
  /** [channels, height, width], or from the first dense layer on [length]. */
  shape: number[];
  /** One channel after another, each row by row, as in PyTorch. Those of the input have had the model's `scaling`. */
  values: Float32Array;
}

export interface Drawing {
  /** Each stroke is a list of [x, y], in any unit, with y downward. */
  strokes: number[][][];
  /** The pen's width. A mark no larger than this is a dot, and never sure. */
  brush?: number;
}

export interface Reading {
  /**
   * The best reading, sure or not: digits, signs, a space between groups that are set well apart, and "\n" between
   * lines. Empty where there is no ink.
   */
  text: string;
  /** True only if every character is sure, and no ink was left unread. */
  sure: boolean;
  /** What the model named, in reading order. */
  digits: Digit[];
  /** In reading order. */
  signs: Sign[];
  /** Ink that could be writing, but is not in the text. */
  unread: Box[];
}

/** x, y, width and height, in the input's units, after any EXIF rotation. */
export type Box = [number, number, number, number];

export interface Sign {
  /** One of . , - + × ÷ / = */
  label: string;
  box: Box;
  sure: boolean;
  /** Its place in `[...text]`. */
  index: number;
}

export interface Digit {
  /** The index of its class. */
  digit: number;
  /** The name of its class. */
  label: string;
  /** One for each class. They sum to 1. */
  probabilities: number[];
  box: Box;
  /** It can be false beside a high probability, where the ink could be divided into characters in another way. */
  sure: boolean;
  /** Where its label starts in `[...text]`. */
  index: number;
}

/** Each option overrides the preset's value. */
export interface Options {
  preset?: string;
  layers?: string;
  loss?: "cross-entropy" | "binary-cross-entropy" | "quadratic";
  optimizer?: "sgd" | "adam" | "adamw";
  rate?: number;
  momentum?: number;
  schedule?: "constant" | "linear" | "cosine" | "one-cycle";
  batch?: number;
  epochs?: number;
  l2?: number;
  smoothing?: number;
  init?: "normal" | "scaled" | "zero" | "reader";
  gain?: number;
  frozen?: number;
  augment?: boolean;
  invert?: boolean;
  shuffle?: boolean;
  /** Names for the labels that are numbers. */
  classes?: Classes;
  samples?: number;
  seed?: number;
  evaluate?: "epoch" | "validation" | "end";
  /** In place of MNIST. */
  data?: DataSource;
  /** Trains a copy of this further, with its layers and loss. */
  model?: Model;
}

export interface Run extends EventTarget {
  /** Rejects on a bad option, a failed download, or a loss that is no longer finite. */
  readonly done: Promise<Result>;
  pause(): void;
  resume(): void;
  /** Makes `done` resolve with the weights so far. */
  stop(): void;
  addEventListener<K extends keyof RunEvents>(type: K, listener: (event: CustomEvent<RunEvents[K]>) => void, options?: AddEventListenerOptions): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject | null, options?: AddEventListenerOptions | boolean): void;
}

export interface RunEvents {
  /** Every core is taken by an earlier run, so this one is in the queue. */
  waiting: null;
  /** The accuracy on the first `total` test images, while the first whole test is not yet done. */
  sample: { accuracy: number; total: number };
  /** Counts the shards of training images that have arrived. */
  download: { done: number; total: number };
  /** About ten times a second. */
  progress: { images: number; total: number; steps: number; loss: number; seconds: number; paused: boolean };
  epoch: Epoch;
}

export interface Epoch {
  /** From 1. */
  epoch: number;
  /** The mean over the epoch's training images. */
  loss: number;
  /** On the test images, as a fraction. Absent if `evaluate` is "end". */
  accuracy?: number;
  /** On training images 50,001 to 60,000. Absent if `evaluate` is "end" or `samples` is over 50,000. */
  validation?: number;
  validationLoss?: number;
  /** Accuracy on the first 1,000 training images. Absent if `evaluate` is "end". */
  training?: number;
  /**
   * For each dense or conv layer, first to last: the length of its bias gradient, averaged over the epoch's steps.
   * Where batchnorm follows a layer, it is the batchnorm's bias. It is 0 for a frozen layer. Absent if `evaluate` is "end".
   */
  gradients?: number[];
  /** Present while the network is not learning. It names the cause that the numbers show. */
  warning?: string;
}

/** Every training option. `classes` is text, which is empty if none were named. */
export type UsedOptions = Required<Omit<Options, "data" | "model" | "classes">> & { classes: string };

export interface Result {
  model: Model;
  /** What the run used, whether given or left to the preset. In a figure, those of its last leg. */
  options: UsedOptions;
  /** Of the final weights on the test images. Null if the run was stopped and testing would have meant a wait. */
  accuracy: number | null;
  history: Epoch[];
  stopped: boolean;
  warning?: string;
  /** Spent training and testing, without downloads or pauses. */
  seconds: number;
}

/** The events of an <inkling-figure>. They bubble. */
export interface FigureEvents {
  "inkling-ready": CustomEvent<{ show: string }>;
  "inkling-read": CustomEvent<Reading>;
  "inkling-epoch": CustomEvent<Epoch>;
  "inkling-done": CustomEvent<Result>;
  /** Each slider's value by its name, and the figure's results. */
  "inkling-change": CustomEvent<Record<string, number | string | boolean>>;
  /** `code` names the kind of error, and `option` the attribute at fault. `retry` says that a download or a worker failed. */
  "inkling-error": CustomEvent<{ message: string; code?: string; option?: string; retry?: boolean }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "inkling-figure": HTMLElement;
  }
  interface GlobalEventHandlersEventMap extends FigureEvents {}
}
