// Code generated from web/protocol by "go run ./tools/protocol" (make generate). DO NOT EDIT.
// That package says what each operation and field means.

export interface Operations {
  amendNetwork: { args: Amendment; value: null };
  announce: { args: Announcement; value: null };
  assess: { args: AssessArgs; value: Assessment };
  asset: { args: string; value: null };
  awaitModel: { args: null; value: null };
  baselines: { args: JobArgs; value: BaselineScore[] };
  begin: { args: null; value: Beginning };
  beside: { args: BesideArgs; value: null };
  choose: { args: string; value: null };
  claim: { args: string[]; value: null };
  control: { args: ControlArgs; value: null };
  copy: { args: ModelInfo; value: ModelInfo };
  cover: { args: boolean; value: null };
  describe: { args: ModelArgs; value: ModelInfo | null };
  dispose: { args: ModelArgs; value: null };
  dropSurvey: { args: string; value: null };
  end: { args: null; value: null };
  evaluate: { args: JobArgs; value: Score };
  expand: { args: ExpandArgs; value: Location[] };
  export: { args: ExportArgs; value: null };
  file: { args: FileArgs; value: null };
  forget: { args: string; value: null };
  gradient: { args: GradientArgs; value: null };
  greet: { args: null; value: null };
  help: { args: HelpArgs; value: null };
  import: { args: ImportArgs; value: ModelInfo };
  keep: { args: string; value: string };
  keepPhoto: { args: Map<string, Blob>; value: null };
  kernels: { args: null; value: string };
  listChosen: { args: string; value: HeldFile[] };
  load: { args: LoadArgs; value: ModelInfo };
  loadData: { args: LoadDataArgs; value: Data };
  loadLab: { args: null; value: null };
  open: { args: null; value: null };
  openPhoto: { args: string; value: Photo };
  openStored: { args: string; value: Opened | null };
  photoPixels: { args: string; value: PictureSize };
  predict: { args: ModelArgs; value: null };
  prefetch: { args: string[]; value: null };
  prepare: { args: null; value: null };
  program: { args: string; value: null };
  read: { args: ReadArgs; value: Reading };
  readData: { args: ReadDataArgs; value: Data };
  readPhoto: { args: ReadArgs; value: Reading };
  recall: { args: null; value: Contents };
  recallSymbols: { args: string[]; value: StoredSymbols };
  release: { args: ModelArgs; value: null };
  remember: { args: Remembered; value: null };
  resize: { args: number; value: null };
  shard: { args: string; value: null };
  share: { args: ShareArgs; value: null };
  showDiagram: { args: DiagramArgs; value: null };
  startLab: { args: AppStart; value: null };
  storeDrawing: { args: Drawing; value: null };
  storeNetwork: { args: StoreArgs; value: number };
  storeSymbols: { args: SymbolChanges; value: null };
  survey: { args: SurveyArgs; value: null };
  takeFile: { args: string; value: null };
  takeModel: { args: null; value: string };
  takePhoto: { args: string[]; value: Photo | null };
  takePicture: { args: string; value: PictureSize };
  teach: { args: TeachArgs; value: ModelInfo };
  trace: { args: ModelArgs; value: TracedLayer[] };
  train: { args: TrainArgs; value: Trained };
  trim: { args: null; value: null };
  useTool: { args: string; value: null };
  watch: { args: null; value: null };
  watchStore: { args: null; value: null };
  watchSymbols: { args: null; value: null };
}

export interface Events {
  assessed: Assessment;
  checkpoint: Checkpoint;
  download: Download;
  epoch: Epoch;
  named: string;
  note: Failure;
  progress: Progress;
  sample: Score;
  settled: WorkedOut;
  snapshot: ModelInfo;
  spec: Spec;
  storeChanged: null;
  tried: Download;
  waiting: null;
}

export interface Amendment {
  key: string;
  name?: string;
  charted?: boolean;
  revision: number;
  run?: RunRecord;
  accuracy?: number;
  digest?: string;
}

export interface Announcement {
  name: string;
  detail: unknown;
}

export interface AppStart {
  language: string;
  state?: unknown;
}

export interface AssessArgs {
  job: string;
  model: string;
  data?: Data;
  classes: string[];
  answers?: boolean;
  span: Span;
}

export interface Assessment {
  correct: number;
  total: number;
  loss: number;
  index: number;
  answers?: string;
}

export interface BaselineScore {
  name: string;
  trained: number;
  correct: number;
  total: number;
}

export interface Beginning {
  program: string;
  start: FigureStart;
  photos?: Map<string, Blob>;
}

export interface BesideArgs {
  model: string;
  name: string;
}

export interface Checkpoint {
  model: ModelInfo;
  memory?: string;
  epochs: number;
}

export type Command = "epoch" | "step" | "pause" | "resume" | "stop";

export interface Contents {
  networks: StoredRecord[];
  drawings: Drawing[];
  claimed: string[];
  chosen: string;
}

export interface ControlArgs {
  job: string;
  command: Command;
}

export interface Correction {
  box: [number, number, number, number];
  sign?: string;
}

export interface Data {
  id: string;
  digest: string;
  name: string;
  train: number;
  test: number;
  whole: boolean;
  classes: string[];
  framing?: string;
}

export interface DiagramArgs {
  model: ModelInfo;
  language: string;
  play: boolean;
}

export interface Digit {
  digit: number;
  label: string;
  probabilities: number[];
  box: [number, number, number, number];
  sure: boolean;
  index: number;
}

export interface Download {
  done: number;
  total: number;
}

export interface Drawing {
  key: string;
  created: number;
  digit: number;
  label?: string;
  strokes: Stroke[];
}

export interface Epoch {
  epoch: number;
  loss: number;
  accuracy?: number;
  validation?: number;
  validationLoss?: number;
  training?: number;
  gradients?: number[];
  warning?: string;
  cause?: Message;
}

export interface ExpandArgs {
  urls: string[];
}

export interface ExportArgs {
  model: string;
  format: string;
}

export interface Failure {
  message: string;
  code?: string;
  args?: Message[];
  option?: string;
  retry?: boolean;
}

export interface FigureStart {
  spec: Spec;
  state?: unknown;
}

export interface FileArgs {
  model: string;
  from?: number;
  to?: number;
}

export interface GradientArgs {
  model: string;
  output: number;
}

export interface HeldFile {
  id: string;
  name: string;
  size: number;
}

export interface HelpArgs {
  job: string;
  number: number;
}

export interface ImportArgs {
  files: HeldFile[];
  remote?: boolean;
  hints?: Options;
}

export interface JobArgs {
  job: string;
  model: string;
  data?: Data;
  names?: string;
}

export interface Leg {
  options: Record<string, string>;
  stopped?: boolean;
  epochs?: number;
}

export interface Lesson {
  frame: string;
  digit: number;
}

export interface LoadArgs {
  source: string | Blob | Blob[];
  hints?: Options;
}

export interface LoadDataArgs {
  source: string | File[];
  folder?: boolean;
}

export interface Location {
  url: string;
  name: string;
}

export interface Message {
  message: string;
  code?: string;
  args?: Message[];
}

export interface ModelArgs {
  model: string;
}

export interface ModelInfo {
  id: string;
  digest: string;
  layers: string;
  loss: string;
  parameters: number;
  outputs: number;
  mean: number;
  deviation: number;
  invert: boolean;
  classes: string[];
  framing?: string;
}

export interface Offer {
  show: string;
  model?: ModelInfo;
  job?: string;
}

export interface Opened {
  record: StoredRecord;
  model: ModelInfo;
  memory?: string;
}

export type Options = Record<string, string>;

export interface Origin {
  start?: Source;
  data?: Source;
  legs: Leg[];
  partial?: boolean;
}

export type Part = string;

export interface Photo {
  columns: number;
  rows: number;
  width: number;
  height: number;
  id: string;
  url: string;
}

export interface PictureSize {
  columns: number;
  rows: number;
  width: number;
  height: number;
}

export type Point = [number, number];

export interface Progress {
  images: number;
  total: number;
  steps: number;
  loss: number;
  seconds: number;
  paused: boolean;
}

export interface ReadArgs {
  model: string;
  brush?: number;
  picture?: PictureSize;
  frame?: boolean;
  photo?: string;
  corrections?: Correction[];
}

export interface ReadDataArgs {
  id: string;
  files: HeldFile[];
  folder?: boolean;
}

export interface Reading {
  text: string;
  digits: Digit[];
  signs: Sign[];
  unread: [number, number, number, number][];
  sure: boolean;
}

export interface Remembered {
  parts: Record<string, unknown>;
  files?: string[];
  jobs?: string[];
  offer: Offer;
}

export interface RunRecord {
  number: number;
  options: Record<string, string>;
  data?: string;
  history: Epoch[];
  accuracy: number | null;
  tests?: number;
  before: number;
  epochs: number;
  unfinished: boolean;
  origin?: Origin;
  sweep?: SweepPlace;
}

export interface Score {
  accuracy: number;
  total: number;
}

export interface ShareArgs {
  job: string;
  model: string;
  data?: Data;
  classes: string[];
  answers?: boolean;
  number: number;
  spans: Span[];
}

export interface Sign {
  label: string;
  box: [number, number, number, number];
  sure: boolean;
  index: number;
}

export interface Source {
  name?: string;
  address?: string;
  digest?: string;
}

export interface Span {
  part: Part;
  from: number;
  to: number;
}

export interface Spec {
  attributes: Record<string, string>;
  link?: Offer;
  nameTaken?: boolean;
}

export interface StoreArgs {
  record: StoredRecord;
  model: string;
  memory?: string;
}

export interface StoredRecord {
  key: string;
  created: number;
  revision: number;
  name: string;
  layers: string;
  lessons?: Lesson[];
  run?: RunRecord;
  charted: boolean;
  digest?: string;
  address?: string;
  accuracy?: number;
  ownImages?: boolean;
  symbols?: string;
}

export interface StoredSymbols {
  keys: string[];
  records: SymbolRecord[];
}

export type Stroke = Point[];

export interface SurveyArgs {
  job: string;
  task: string;
  model?: string;
  data?: Data;
  span?: Span;
  layer: number;
  options?: number[];
}

export interface SweepPlace {
  option?: string;
  values?: string[];
  seeds: number;
  key: string;
  index: number;
  diverged?: boolean;
}

export interface SymbolChanges {
  put?: SymbolRecord[];
  delete?: string[];
}

export interface SymbolRecord {
  key: string;
  created: number;
  label: string;
  strokes?: unknown;
  pixels?: string;
  correction?: boolean;
}

export interface TeachArgs {
  job: string;
  model: string;
  data?: Data;
  names?: string;
  labels: number[];
}

export interface TracedLayer {
  layer: string;
  shape: number[];
}

export interface TrainArgs {
  job: string;
  options: Options;
  data?: Data;
  model?: string;
  history?: Epoch[];
  done?: number;
  memory?: string;
  first?: Command;
  more?: boolean;
  snapshots?: boolean;
  checkpoints?: boolean;
}

export interface Trained {
  accuracy: number | null;
  history: Epoch[];
  stopped: boolean;
  warning?: string;
  model: ModelInfo;
  seconds: number;
  options: Record<string, unknown>;
}

export interface WorkedOut {
  layers: boolean;
  scaling: boolean;
}
