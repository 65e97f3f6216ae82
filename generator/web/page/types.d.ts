// What the server sends, and what a view's script exports. See session.py and tiles.py.

type Box = [x: number, y: number, width: number, height: number];

type Progress = [step: string, done: number, total: number];

interface Face {
  image: string;
  label: string;
  size: [width: number, height: number];
  crop: Box | null;
  trims: Box[];
  hexagons: Box[];
}

interface Tile {
  key: string;
  title: string;
  detail: string;
  faces: Face[];
  subjects: string[];
  keywords: string[];
}

interface TileGroup {
  key: string;
  title: string;
  note: string;
  tiles: Tile[];
  tile_width: number;
}

interface Finding {
  file: string;
  line: number;
  severity: "error" | "warning";
  message: string;
  code: string;
  key: string;
  subjects?: string[];
  view?: string | null;
  remedy?: { view: string; label: string; edit: string; params: Record<string, string> };
}

interface TabLink {
  view: string;
  title: string;
  icon: string;
  section: string;
  script: string;
}

type SwitchName = "seed" | "locale" | "theme" | "paper";

/** The page while no pack is open. */
interface StartState<Data = unknown> {
  revision: number;
  opened: number;
  view: string;
  pack: string | null;
  data: Data;
}

/** The page of an open pack. `version` changes whenever its files or the switches have. */
interface State<Data = unknown> extends StartState<Data> {
  version: number;
  pack: string;
  game: string;
  folder: string | null;
  tabs: TabLink[];
  switches: Record<SwitchName, string>;
  choices: Record<Exclude<SwitchName, "seed">, [value: string, label: string][]>;
  guides: { bleed: number; safe: number };
  checked: boolean;
  stale: boolean;
  findings: Finding[];
  groups: TileGroup[];
  has_search: boolean;
  frame: string | null;
  waiting: string | null;
  undo: string;
  redo: string;
}

/** A description of an element. `h` in dom.js makes one. */
interface Markup {
  tag: string;
  props: Props;
  children: (Markup | string)[];
}

type Child = Markup | string | number | false | null | undefined | Child[];

type Listeners = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
};

/** Attributes, and: `key` tells siblings apart, and `ref` gets the element after each drawing. */
interface Props extends Listeners {
  key?: string | number;
  ref?: (element: HTMLElement) => void;
  style?: Record<string, string | number>;
  [attribute: string]: unknown;
}

/** The exports of a tab's script. `status` is shown at the top, whichever tab is in view. */
interface View {
  view(state: State): Child;
  status?(state: State): Child;
}
