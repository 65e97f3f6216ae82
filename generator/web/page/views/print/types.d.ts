// What the Print tab's functions return. See generator/web/views/printing/.

/** Messages by the name of the option that they concern, or by "" for none. */
type PrintProblems = Record<string, string>;

interface PrintControl {
  name: string;
  label: string;
  help: string;
  group: string;
  kind: "flag" | "text" | "choice" | "several" | "file" | "folder";
  default: string;
  choices: [value: string, label: string][];
  is_open: boolean;
  is_length: boolean;
  suffixes: string[];
  for_any_pack: boolean;
}

interface PrintTarget {
  name: string;
  title: string;
  help: string;
  options: string[];
  command: string;
}

interface PrintForm {
  controls: PrintControl[];
  problems: PrintProblems;
  inherited: Record<string, string>;
  targets: PrintTarget[];
  has_backs: boolean;
  printers: { name: string; paper: string; flip: string; options: Record<string, string> }[];
}

interface PrintFaults {
  problems: PrintProblems;
  findings: Finding[];
}

interface PrintLayout {
  preview: string;
  paper: string;
  stocks: { amount: string; sheets: string }[];
  pages: string;
  settings: string[];
  sheets: { title: string; contents: string; faces: Face[]; captions: string[] }[];
  not_shown: number;
}

/** All that is known of the download. `layout` may be that of earlier options, if it `isStale`. */
interface PrintPreview extends PrintFaults {
  layout: PrintLayout | null;
  isStale: boolean;
  isStopped: boolean;
  progress: Progress | null;
  ink: string;
  notes: string[];
}
