"""Evidence about symbols -> a note board, with at most one symbol beside each word."""

from collections.abc import Mapping

CERTAIN = 4.0  # a lesson weighs about 1
_TRUSTED = 0.6
_WORTH_NOTING = 0.05
_AFTER_DOUBT = 0.4


class Notes:
    def __init__(self) -> None:
        self.word_of: dict[int, int] = {}
        self.trusted_words = 0
        self._symbol_of: dict[int, int] = {}
        self._evidence: dict[int, dict[int, float]] = {}

    def add(self, symbol: int, weights: Mapping[int, float]) -> None:
        evidence = self._evidence.setdefault(symbol, {})
        for word, weight in weights.items():
            evidence[word] = evidence.get(word, 0.0) + weight
        self._place(symbol)

    def doubt(self, symbol: int) -> None:
        self._evidence[symbol][self.word_of[symbol]] *= _AFTER_DOUBT
        self._place(symbol)

    def erase(self, symbol: int) -> None:
        del self._evidence[symbol][self.word_of[symbol]]
        self._lift(symbol)

    def _lift(self, symbol: int) -> None:
        word = self.word_of.pop(symbol, None)
        if word is not None:
            del self._symbol_of[word]
            self.trusted_words &= ~(1 << word)

    def _place(self, symbol: int) -> None:
        """Beside its likeliest word that no symbol has a better claim to, which may oust one."""
        self._lift(symbol)
        best, most = None, _WORTH_NOTING
        for word, weight in self._evidence[symbol].items():
            if weight > most:
                holder = self._symbol_of.get(word)
                if holder is None or self._evidence[holder][word] < weight:
                    best, most = word, weight
        if best is None:
            return
        ousted = self._symbol_of.get(best)
        if ousted is not None:
            self._lift(ousted)
        self.word_of[symbol], self._symbol_of[best] = best, symbol
        if most >= _TRUSTED:
            self.trusted_words |= 1 << best
        if ousted is not None:
            self._place(ousted)
