// What a deck's tab sends. See web/views/deck/tables.py.

interface DeckColumn {
  name: string;
  label: string;
  is_picture: boolean;
}

interface DeckRow {
  /** Empty for a row that is not saved yet. */
  id: string;
  cells: Record<string, string>;
  /** The names of the cells that come from a parent pack. */
  inherited: string[];
  pictures: Record<string, string>;
  count: number;
  /** The id of a card's group. */
  group: string | false;
  colour: string | null;
  lines: [file: string, first: number, last: number][];
}

interface DeckTable {
  columns: DeckColumn[];
  /** The columns with a meaning of their own that the table lacks. */
  unused: DeckColumn[];
  /** Whether the layout prints whatever columns there are. */
  prints_any_column: boolean;
  rows: DeckRow[];
}

type DeckState = State<Record<"cards" | "groups", DeckTable>>;
