"""Finds the text to print in a language, given its key and its source text."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from generator.findings import Report, Where, as_argument, counted
from generator.i18n.catalogue import (
    CREDIT,
    Catalogue,
    Entry,
    catalogue_files,
    fingerprint,
    read_catalogue,
)
from generator.i18n.corrections import ADDED_STRINGS, predates_correction
from generator.i18n.glossary import Term
from generator.i18n.grammar import FORMS, NUMBERS, Noun
from generator.i18n.messages import placeholder_fault, reworded
from generator.i18n.paragraphs import RULES, joined, paragraphs_of
from generator.i18n.pseudo import pseudo
from generator.i18n.team_names import TEAMS, Teams, TeamText, has_names, name_fault, with_names
from generator.packs.nodes import Text
from generator.packs.pack import Pack, default_pack
from generator.packs.tags import (
    PSEUDO,
    SAME_LANGUAGE,
    closeness,
    full_tag,
    language_of_country,
    share_a_file,
    standard_tag,
)

Sources = Callable[[Pack], Mapping[str, str]]
State = Literal["done", "inherited", "missing", "stale", "broken"]


class Lookup(NamedTuple):
    """The `text` to print, and the `state` of its translation, which is `entry` if there is one.

    An "inherited" text comes from a wider tag, as de does for de-AT. `rank` is that of the entry's
    file: 0 for the one that is tried first.
    """

    state: State
    text: Text
    entry: Entry | None = None
    fault: str | None = None
    rank: int = 0


class _Layer(NamedTuple):
    tag: str
    pack: Pack
    catalogue: Catalogue


class Translator:
    """Translates into one language when called, and remembers which texts fell back.

    `sources_of` gives any pack's source texts, to see whether a parent's are still the same.
    A `draft` takes the place of the pack's own file for this language.
    """

    def __init__(
        self,
        pack: Pack,
        tag: str,
        sources_of: Sources,
        report: Report,
        strict: bool = False,
        draft: Catalogue | None = None,
    ) -> None:
        self.tag = tag
        self._strict = strict
        self._draft = draft
        self._pack = pack
        self._sources_of = sources_of
        self._report = report
        self._layers: dict[str, list[_Layer]] = {}
        self._sources: dict[object, Mapping[str, str]] = {}
        self._printed: dict[tuple[str, str], Lookup] = {}
        self._team_names: dict[str, Noun] | None = None

    def __call__(self, key: str, source: Text) -> Text:
        """Return the text to print, and remember its state for `report_gaps`."""
        if key == RULES and len(paragraphs := paragraphs_of(source)) > 1:
            return self._rules(source, paragraphs)
        if (key, source) not in self._printed:
            self._printed[key, source] = self.look_up(key, source)
        return self._printed[key, source].text

    def _rules(self, source: Text, paragraphs: Mapping[str, Text]) -> Text:
        whole, is_whole = self.look_up(RULES, source), self.whole_rules(source) is not None
        found = {(key, str(text)): self.look_up(key, text) for key, text in paragraphs.items()}
        self._printed |= {(RULES, source): whole} if is_whole else found
        parts = [lookup.text for lookup in found.values()]
        if whole.text != source and (is_whole or parts == list(paragraphs.values())):
            return whole.text
        return joined(parts)

    def whole_rules(self, source: Text) -> Lookup | None:
        """Find the rules' translation in one piece, unless a nearer file has them by paragraph."""
        whole = self.look_up(RULES, source)
        if whole.entry is None:
            return None
        parts = (self.look_up(key, text) for key, text in paragraphs_of(source).items())
        return None if any(part.entry and part.rank < whole.rank for part in parts) else whole

    @property
    def is_used(self) -> bool:
        """Whether any text has been asked for, to be printed."""
        return bool(self._printed)

    @property
    def printed_keys(self) -> set[str]:
        """The keys of the texts that have been asked for."""
        return {key for key, _ in self._printed}

    def look_up(self, key: str, source: Text) -> Lookup:
        """Try the wanted tag, then wider ones, then the pack's own language, then the source."""
        language = standard_tag(self._pack.language_of(source.where))
        if self.tag == PSEUDO:
            text = reworded(source, pseudo) if key.startswith("strings.") else pseudo(source)
            return Lookup("done", Text(text, source.where, language, key))
        original = Text(source, source.where, language, key)
        if isinstance(source, Term):
            original = source.in_language(language, key)
        if isinstance(source, TeamText):
            named = self.with_team_names(source.template, source.language, source)
            original = original.reworded(named)
        found = self._in_language(self.tag, key, source, original)
        if found.state in ("done", "inherited"):
            return found
        fallback = self._in_language(self._pack.language, key, source, original)
        return found._replace(text=fallback.text)

    def _in_language(self, tag: str, key: str, source: Text, original: Text) -> Lookup:
        """`original` is the source as it would be printed, with its language."""
        own = closeness(tag, original.language)
        if standard_tag(tag) == original.language:
            return Lookup("done", original)
        unusable = None
        for rank, layer in enumerate(self._layers_for(tag)):
            entry, distance = layer.catalogue.entry_for(key, source), closeness(tag, layer.tag) or 0
            if entry is None or (own is not None and own < distance):
                continue
            is_current = self._is_current(entry, key, source, layer.pack)
            named = self.with_team_names(entry.text, layer.tag, source)
            entry = entry._replace(text=entry.text.reworded(named))
            if not is_current:
                # A parent's translation of a text that the child has changed does not apply.
                if layer.pack is self._pack:
                    unusable = unusable or Lookup("stale", original, entry, rank=rank)
            elif fault := translation_fault(key, source, entry.text, layer.tag):
                unusable = unusable or Lookup("broken", original, entry, fault, rank)
            else:
                text = Text(entry.text, entry.text.where, standard_tag(layer.tag), key)
                state: State = "done" if distance <= SAME_LANGUAGE else "inherited"
                return (unusable or Lookup(state, text, entry, rank=rank))._replace(text=text)
        offer = original.translation(tag) if isinstance(original, Term) else None
        if offer and (own is None or offer[0] < own):
            state = "done" if offer[0] <= SAME_LANGUAGE else "inherited"
            return (unusable or Lookup(state, offer[1], Entry(offer[1])))._replace(text=offer[1])
        if unusable is None and own is not None:
            return Lookup("done" if own <= SAME_LANGUAGE else "inherited", original)
        return unusable or Lookup("missing", original)

    def _is_current(self, entry: Entry, key: str, source: Text, holder: Pack) -> bool:
        if isinstance(source, TeamText) and entry.made_from in self._other_fingerprints(source):
            return True
        if entry.made_from or holder is self._pack:
            is_same = entry.made_from in ("", fingerprint(source))
            return is_same or predates_correction(entry.made_from, source)
        root = holder.folders[0].root
        if root not in self._sources:
            self._sources[root] = self._sources_of(holder)
        return self._sources[root].get(key) == source

    def _other_fingerprints(self, source: TeamText) -> Iterator[str]:
        """Yield that of the template, and of the setting's wording if its names are printed."""
        yield fingerprint(source.template)
        if not self._own_team_names(source.teams):
            names = source.teams.of_setting(source.language)
            yield fingerprint(with_names(source.template, names, source.language))

    def with_team_names(self, text: str, tag: str, source: Text | None) -> str:
        """Name the teams in a string's template or translation, which is in the language `tag`."""
        if not (isinstance(source, TeamText) and has_names(text)):
            return text
        teams = source.teams
        own = teams.own if closeness(tag, teams.language) is not None else {}
        names = {**teams.of_setting(tag), **own, **self._own_team_names(teams)}
        return with_names(text, names, tag)

    def _own_team_names(self, teams: Teams) -> dict[str, Noun]:
        """Find those of the pack's names that are written in this language, or translated."""
        if self._team_names is None:
            names = {team: self._team_name(team, name) for team, name in teams.own.items()}
            is_own_language = closeness(self.tag, teams.language) is not None
            self._team_names = dict(teams.own) if is_own_language else {}
            self._team_names |= {team: name for team, name in names.items() if name}
        return self._team_names

    def _team_name(self, team: str, name: Mapping[str, Text]) -> Noun:
        """Collect the translated forms of a name. One number may stand for both."""
        forms: dict[str, str] = {}
        for form in FORMS:
            key, source = f"{TEAMS}.{team}.{form}", name.get(form, name["one"])
            found = self.look_up(key, source)
            if found.state in ("stale", "broken"):
                self._printed[key, source] = found  # so that it is reported
            elif found.entry:
                forms[form] = found.text
        either = forms.get("one") or forms.get("many")
        return dict.fromkeys(NUMBERS, either) | forms if either else {}

    @cached_property
    def _packs(self) -> Sequence[Pack]:
        """The pack, its parents, and the default pack, which translates the built-in strings."""
        chain = list(self._pack.ancestry())
        default = default_pack(self._pack.games)
        return chain if default.folders[0].root == chain[-1].folders[0].root else [*chain, default]

    def _layers_for(self, wanted: str) -> list[_Layer]:
        """Read the files that may serve a tag: the closest tag first, then the nearest pack."""
        if wanted not in self._layers:
            offers = [
                (max(distance, SAME_LANGUAGE), depth, distance, tag, source)
                for depth, pack in enumerate(self._packs)
                for tag, source in catalogue_files(pack.folders[0], self._report).items()
                if (distance := closeness(wanted, tag)) is not None
            ]
            games = self._pack.games
            layers = [
                _Layer(tag, self._packs[depth], read_catalogue(source, games, self._report))
                for _, depth, _, tag, source in sorted(offers)
            ]
            if self._draft and wanted == self.tag:
                if layers and layers[0].pack is self._pack and share_a_file(layers[0].tag, wanted):
                    del layers[0]
                layers.insert(0, _Layer(wanted, self._pack, self._draft))
            self._layers[wanted] = layers
        return self._layers[wanted]

    def credits(self) -> Iterator[Text]:
        """Yield the credit of each translation that may be printed."""
        is_all_english = all(layer.language == "en" for layer in self._pack.layers)
        if self.tag == PSEUDO or (self.tag == "en" and is_all_english):
            return
        for layer in self._layers_for(self.tag):
            if credit := layer.catalogue.credit:
                yield Text(credit, credit.where, standard_tag(layer.tag), CREDIT)

    def report_gaps(self) -> None:
        """Report each broken translation, and once, all other texts that fell back."""
        note = self._report.error if self._strict else self._report.warning
        gaps = {key: found for (key, _), found in self._printed.items() if found.state != "done"}
        for key, found in gaps.items():
            if found.entry and found.fault:
                message = f"the translation of {key} is not used: {found.fault}"
                note(found.entry.text.where, "broken-translation", message)
        old = [
            key
            for (key, source), found in self._printed.items()
            if found.entry and predates_correction(found.entry.made_from, source)
        ]
        if old:
            self._report.note(
                f"The English was corrected after these were translated into {self.tag}; "
                f"compare them with it: {', '.join(old)}."
            )
        if fallbacks := {key: found for key, found in gaps.items() if found.state != "broken"}:
            refuses = self._strict and not self._was_whole_at_release(fallbacks)
            some = ", ".join(list(fallbacks)[:3]) + (", ..." if len(fallbacks) > 3 else "")
            used = " or ".join(dict.fromkeys(found.text.language for found in fallbacks.values()))
            bare_list = self._pack.layers[0].bare_list
            pack = as_argument(bare_list[1] if bare_list else self._pack.id)
            message = (
                f"{counted(len(fallbacks), 'text')} without a current {self.tag} translation "
                f"({some}) {'would fall' if refuses else 'fell'} back to {used}; "
                f'see "xenodeck translate status {pack} --locale {self.tag}"'
            )
            if not self._layers_for(self.tag) and (meant := self._similar_tag()):
                message += f", or did you mean {meant}?"
            where = Where(f"locales/{self.tag}.yaml", key=f"locales.{self.tag.lower()}")
            note = self._report.error if refuses else self._report.warning
            note(where, "missing-translation", message)

    def _was_whole_at_release(self, gaps: Collection[str]) -> bool:
        """Whether it lacks only strings that were added since, and has none of those."""
        keys = {key for layer in self._layers_for(self.tag) for key in layer.catalogue.entries}
        has_strings = any(key.startswith("strings.") for key in keys)
        return has_strings and ADDED_STRINGS.issuperset(gaps) and ADDED_STRINGS.isdisjoint(keys)

    def _similar_tag(self) -> str | None:
        """Find a translation in another script, or in the language of the country jp or cz."""
        tags = (tag for pack in self._packs for tag in catalogue_files(pack.folders[0], Report()))
        language = full_tag(self.tag).language
        codes = (language, language_of_country(language))
        return next((tag for tag in tags if full_tag(tag).language in codes), None)


def translation_fault(key: str, source: str, translation: str, tag: str) -> str | None:
    """Say why a translation cannot be printed, or return None."""
    if key.startswith(f"{TEAMS}."):
        return name_fault(translation)
    return placeholder_fault(source, translation, tag) if key.startswith("strings.") else None
