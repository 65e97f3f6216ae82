// A playtest by the bots, which runs only when it is asked for.

import { Job } from "../../../../web/page/api.js";
import { button, field, progressBar, select } from "../../../../web/page/controls.js";
import { counted, h } from "../../../../web/page/dom.js";
import { link, packState, place, redraw, setParams } from "../../../../web/page/store.js";
import { capitalised } from "../../../../web/page/text.js";

const PLAYERS = ["2", "3", "4", "5", "6", "7"];
const GAMES = ["500", "2000"];
const DOUBLE_CLICK_MS = 500;

/** @type {{job: Job, started: number} | null} */
let running = null;
/** @type {{result: Words.Playtest, version: number, opened: number} | null} */
let last = null;

const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(0)}%`;
const asked = () => ({
  players: place().params.get("players") ?? "6",
  games: place().params.get("games") ?? GAMES[0],
});

async function play() {
  const { version = 0, opened = 0 } = packState() ?? {};
  const { players, games } = asked();
  const job = new Job();
  running = { job, started: performance.now() };
  redraw();
  const answer = await job.run("words", "playtest", { players: +players, games: +games });
  if (answer) last = { result: /** @type {Words.Playtest} */ (answer.result), version, opened };
  running = null;
  redraw();
}

function playOrCancel() {
  if (!running) play();
  else if (performance.now() - running.started > DOUBLE_CLICK_MS) running.job.cancel();
}

/** @type {(title: string, entries: Words.Misses[], href: (id: string) => string) => Child} */
function misses(title, entries, href) {
  const item = (/** @type {Words.Misses} */ { id, name, misses, guesses }) =>
    h(
      "li",
      {},
      h("a", { href: href(id), dir: "auto" }, name),
      h("small", {}, `${misses} of ${guesses} guesses`),
    );
  return entries.length > 0 && h("div", {}, h("h3", {}, title), h("ol", {}, entries.map(item)));
}

/** @type {(result: Words.Playtest, isCurrent: boolean) => Markup} */
function report(result, isCurrent) {
  const { cooperative, guesses } = result;
  const outcome = cooperative
    ? [["Objects delivered, of 8", cooperative.score.mean.toFixed(1)]]
    : result.seats.map(({ colour, share }) => [`${capitalised(colour)} wins`, percent(share)]);
  const figures = [
    ...outcome,
    ["Rounds a game", result.rounds.mean.toFixed(1)],
    ["Guesses that hit", percent(result.hits / guesses)],
    ["Blind guesses would", percent(result.blind_hits / guesses)],
  ];
  return h(
    "article.panel",
    {},
    h("h3", {}, `${counted(result.games, "simulated game")}: ${result.table}`),
    !isCurrent && h("p.finding", {}, "The deck has changed since. Let the bots play again."),
    h(
      "dl.figures",
      {},
      figures.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
    ),
    h("p", {}, result.luck),
    h(
      "div.misses",
      {},
      misses("Words behind the most misses", result.words, (word) => link("words", { word })),
      misses("Objects missed most", result.objects, (id) => link("objects", { id })),
    ),
    h("small", {}, "Even poor words hit often, so rate them by the score above."),
  );
}

export function playtestPart() {
  const state = packState();
  /** @type {(label: string, name: "players" | "games", values: string[]) => Markup} */
  const choice = (label, name, values) =>
    field(
      label,
      select(
        asked()[name],
        values.map((value) => [value, Number(value).toLocaleString("en")]),
        (value) => setParams({ [name]: value }, true),
      ),
    );
  return h(
    "section.playtest",
    { "aria-label": "Playtest" },
    h("p.hint", {}, "This is a simulation: bots play by your marks. People may play otherwise."),
    h(
      "div.toolbar",
      {},
      choice("Players", "players", PLAYERS),
      choice("Games", "games", GAMES),
      button(running ? "Cancel" : "Let the bots play", playOrCancel),
      running && progressBar("Playing", running.job.progress),
    ),
    h(
      "div",
      { "aria-live": "polite" },
      last && last.opened === state?.opened && report(last.result, last.version === state.version),
    ),
  );
}
