// What the Words tab gets from the server. See views/words/.

declare namespace Words {
  type Flaw = "rare" | "common" | "duplicate" | "unteachable" | "arguable";

  /** `name` is as it is printed in the chosen locale, and `typed` as it is in the pack. */
  interface Word {
    id: string;
    name: string;
    typed: string;
    note: string;
    fits: number;
    partly: number;
    unjudged: number;
    flaws: Flaw[];
    examples: string[];
  }

  interface Data {
    words: Word[];
    objects: number;
    cards: number;
    needs: { cards: number; words: [fewest: number, most: number] };
  }

  /** Without a `judgement`, nothing was measured, and `reasons` may say why. The score is the
   * first of the `figures`. */
  interface Verdict {
    judgement: string | null;
    plays: boolean;
    reasons: string;
    method: string;
    figures: { label: string; value: string }[];
    words: Record<string, { flaws: Flaw[]; looks_random: boolean; faults: string }>;
    twins: string[][];
  }

  interface FigureChange {
    label: string;
    before: string;
    after: string;
    trend: "better" | "worse" | "same" | "";
  }

  interface Swap {
    old: string;
    new: string;
    name?: string;
  }

  interface Preview {
    before: Verdict;
    after: Verdict;
    changes: FigureChange[];
    added: { id: string; fits: number; unjudged: number; examples: string[] }[];
    mended: string[];
    spoilt: string[];
  }

  /** A word of the library. One that the pack has dropped has no figures. */
  interface Candidate extends Partial<Pick<Word, "fits" | "unjudged" | "flaws">> {
    id: string;
    name: string;
    note: string;
  }

  interface Advice {
    title: string;
    details: string[];
    changes: FigureChange[];
    words: Swap[];
    objects: Swap[];
  }

  interface Misses {
    id: string;
    name: string;
    guesses: number;
    misses: number;
  }

  interface Playtest {
    games: number;
    table: string;
    luck: string;
    seats: { colour: string; share: number }[];
    rounds: { mean: number };
    cooperative: { score: { mean: number } } | null;
    guesses: number;
    hits: number;
    blind_hits: number;
    words: Misses[];
    objects: Misses[];
  }
}
