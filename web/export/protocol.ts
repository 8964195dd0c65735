// What the page and an export worker say to each other. The names are those of `hypso_formats::export`.

export interface Request {
  kind: string;
  /** `2049` or `1920x1080`. */
  size?: string;
  tiles?: [number, number];
  seamless?: boolean;
  embed_map?: boolean;
  green?: "up" | "down";
  triangles?: number;
  max_error_m?: number;
  width_mm?: number;
  base_mm?: number;
  exaggeration?: number;
  sky?: boolean;
  tile_size?: number;
}

export type Setting = Exclude<keyof Request, "kind">;
export type Pair = [number, number];

export interface Offer {
  kind: string;
  group: string;
  label: string;
  help: string;
  settings: Setting[];
}

export interface Sizes {
  choices: { size: string; samples: Pair; note?: string }[];
  /** Whether other sizes may be typed. */
  is_open: boolean;
}

export interface Plan {
  /** With its defaults filled in. */
  request: Request;
  /** Samples in each file. */
  file_size: Pair;
  /** The map's extent, and the distance between samples. Absent where a map has no scale. */
  meters?: { extent: Pair; spacing: Pair };
  notices: string[];
}

/** What the dialog shows for a request: a plan, or why there can't be one. */
export interface Description {
  offers: Offer[];
  sizes: Sizes;
  plan?: Plan;
  refusal?: string;
}

/** Output comes in numbered parts, since a file's head is finished after its body. */
export interface Part {
  index: number;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ExportApi {
  open(patch: Uint8Array): Promise<void>;
  describe(request: Request): Promise<Description>;
  solve(): Promise<Uint8Array>;
  pin(request: Request, solution: Uint8Array): Promise<{ name: string; jobCount: number }>;
  run(job: number): Promise<Uint8Array>;
  /** Takes every job's piece, in order. */
  assemble(piece: Uint8Array): Promise<Part[]>;
  notices(): Promise<string[]>;
}
