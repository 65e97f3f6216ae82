"""Analyses a pack's words and objects, and has the advice worked out."""

from collections.abc import Iterator
from dataclasses import replace

from generator.findings import XenodeckError, counted
from generator.games.contact.advice.draft import Draft
from generator.games.contact.advice.plan import Plan, needs_advice
from generator.games.contact.advice.supply import Supply, supply_for
from generator.games.contact.advice.unsolved import unsolved
from generator.games.contact.advice.wording import advice_for
from generator.games.contact.analysis import DEFAULT_BOARDS, DEFAULT_GAMES
from generator.games.contact.analysis.boards import BoardClues, board_figures, deal_boards
from generator.games.contact.analysis.chance import random_words
from generator.games.contact.analysis.figures import Advice, Analysis, PlayFigures, score_of
from generator.games.contact.analysis.objects import object_figures, twins
from generator.games.contact.analysis.phrases import quoted_series, series
from generator.games.contact.analysis.words import duplicates, word_figures
from generator.games.contact.files.content import Content
from generator.games.contact.files.words import MIN_WORDS
from generator.games.contact.model import CELLS, DEFAULT_TABLE, MAX_WORDS
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.table import Table
from generator.games.contact.simulate import hit_rates, ids_and_names, object_deck, playtest


def analyse(
    content: Content,
    runner: Runner,
    boards: int = DEFAULT_BOARDS,
    games: int = DEFAULT_GAMES,
    best_words: int | None = None,
    best_objects: int | None = None,
    advise: bool = True,
    play_advice: bool = False,
) -> Analysis:
    """Measure a pack on so many dealt boards and simulated games, and `advise` what to change.

    With `best_words` or `best_objects`, the advice is which to keep. With `play_advice`, the bots
    play each piece too.
    """
    if boards < 1:
        raise XenodeckError(f"an analysis needs at least 1 board, not {boards}")
    supply = supply_for(content)
    analysis = _measure(content, supply, runner, boards, games)
    if not advise:
        return analysis
    return with_advice(analysis, supply, runner, best_words, best_objects, play_advice)


def with_advice(
    analysis: Analysis,
    supply: Supply,
    runner: Runner,
    best_words: int | None = None,
    best_objects: int | None = None,
    play_advice: bool = False,
) -> Analysis:
    """Add the advice to the analysis of the supply's pack."""
    if not (analysis.has_traits and (best_words or best_objects or needs_advice(analysis))):
        return analysis
    plan = Plan(analysis, supply, runner)
    if not (is_choice := plan.choose(best_words, best_objects)):
        plan.improve()
    advice = advice_for(plan, analysis, supply)
    if play_advice and analysis.playtest:
        drafts = [step.alone.draft for step in plan.steps if step.alone]
        advice = _with_hit_rates(advice, drafts, supply.content, analysis.playtest, runner)
    if not is_choice:
        advice += unsolved(analysis, plan, supply)
    together = plan.together.figures if plan.together and len(plan.steps) > 1 else None
    return replace(analysis, advice=tuple(advice), together=together)


def _measure(content: Content, supply: Supply, runner: Runner, boards: int, games: int) -> Analysis:
    deck, lacks = object_deck(content), list(_what_is_missing(content))
    items = [item for card in deck.cards for item in card]
    objects, words = ids_and_names(content)
    clues = played = None
    if len(content.cards) >= CELLS and any(item.traits for item in items):
        dealt = deal_boards(deck, boards, runner.seed)
        clues = BoardClues.of(dealt, lambda done: runner.progress("Dealing boards", done, boards))
    if clues and games:
        try:
            played = _play(content, runner, games)
        except XenodeckError as error:
            lacks.append(f"The bots cannot play: {error}.")
    pairs, word_list = duplicates(items, words), []
    random = random_words(items, len(words), supply.library_items)
    for word in word_figures(items, words, pairs, clues, random):
        word_list.append(word)
        runner.progress("Weighing words", len(word_list), len(words))
    sound = sum(word.sound for word in word_list)
    return Analysis(
        pack=str(content.pack.id),
        name=str(content.pack.name),
        seed=runner.seed,
        cards=len(content.cards),
        lacks=tuple(lacks),
        score=score_of(clues.share, sound, len(words)) if clues else None,
        boards=board_figures(clues, len(words)) if clues else None,
        playtest=played,
        words=tuple(word_list),
        duplicates=pairs,
        objects=tuple(object_figures(items, objects, words, clues)),
        twins=twins(items, objects),
    )


def _play(content: Content, runner: Runner, games: int) -> PlayFigures:
    result = playtest(content, Table(*DEFAULT_TABLE), runner, games)
    hits, blind = result.hits / result.guesses, result.blind_hits / result.guesses
    return PlayFigures(games, result.unfinished, result.rounds, result.guesses, hits, blind)


def _with_hit_rates(
    advice: list[Advice], drafts: list[Draft], content: Content, played: PlayFigures, runner: Runner
) -> list[Advice]:
    """Let the bots play the draft of each piece of advice that was measured."""
    decks, result = [draft.deck for draft in drafts], []
    rates = iter(hit_rates(content, decks, Table(*DEFAULT_TABLE), runner, played.games))
    for piece in advice:
        before = piece.before and replace(piece.before, hit_rate=played.hit_rate)
        after = piece.after and replace(piece.after, hit_rate=next(rates))
        result.append(replace(piece, before=before, after=after))
    return result


def _what_is_missing(content: Content) -> Iterator[str]:
    things, cards, words = content.objects, len(content.cards), len(content.vocabulary.words)
    unmarked = (thing for thing in things if not (thing.traits or thing.unjudged))
    bare = [str(thing.name) for thing in unmarked if not thing.library_id]
    how = 'as in "traits: [alive, big]", or with a column for each word in a spreadsheet'
    if len(bare) == len(things):
        yield f"No object has traits. Say which words are clearly true of each, {how}."
    elif bare:
        verb = "has" if len(bare) == 1 else "have"
        yield f"{series(bare)} {verb} no traits. Say which words are clearly true, {how}."
    yield from _what_is_unjudged(content)
    if cards < CELLS:
        two_sided = any(len(card) > 1 for card in content.cards)
        missing = (2 * CELLS - 1 if two_sided else CELLS) - len(things)
        remedy = f"Add {counted(missing, 'object')}"
        if two_sided and len(things) >= CELLS:
            remedy += ', or set "object_backs: plain" in pack.yaml'
        yield f"A board takes {CELLS} cards, and the pack has {cards}, so none was dealt. {remedy}."
    if words < MIN_WORDS:
        yield f"The pack has {counted(words, 'word')}. It takes {MIN_WORDS} or more to play."
    if words > MAX_WORDS:
        yield f"The boards hold {MAX_WORDS} words. Choose among these {words} before you build."


def _what_is_unjudged(content: Content) -> Iterator[str]:
    if things := [thing for thing in content.objects if thing.unjudged]:
        unjudged = frozenset[str]().union(*(thing.unjudged for thing in things))
        words = quoted_series((w.name for w in content.vocabulary.words if w.id in unjudged), 4)
        marks = counted(sum(len(thing.unjudged) for thing in things), "mark")
        yield (
            f"Nobody has judged {marks}, of {series((t.name for t in things), 4)} for {words}. "
            'Until then the figures are provisional. "xenodeck check" lists what to judge.'
        )
