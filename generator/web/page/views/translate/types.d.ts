// What the Translate tab's functions send. See web/views/translating/.

interface TranslateData {
  languages: { tag: string; name: string; is_own: boolean }[];
}

interface TextField {
  name: string;
  source: string;
  text: string;
}

/** In a segment, `{1}` stands for the first of the `plurals`, whose forms are fields too. */
interface TextFields {
  segments: (TextField & { mark: string })[];
  plurals: (TextField & { label: string })[][];
}

interface TextRow extends TextFields {
  key: string;
  group: string;
  source: string;
  translation: string;
  note: string;
  status: "" | "missing" | "stale" | "unsure" | "unfinished" | "broken" | "inherited";
  is_optional: boolean;
  earlier_source: string;
  fault: string;
  places: string[];
}

/** It has only its `language` and `findings` if the language's file has errors. */
interface TextListing {
  language: string;
  findings?: Finding[];
  direction: "ltr" | "rtl";
  total: number;
  done: number;
  rows: TextRow[];
}

/** What would stop a build if `text` were printed. */
interface TextVerdict {
  text: string;
  errors: { key: string; code: string; message: string }[];
}

interface DrawnText extends TextVerdict {
  key: string;
  face: Face | null;
  fault: string;
}
