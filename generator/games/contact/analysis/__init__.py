"""Does a word set play? Object cards and their traits -> figures, flaws and advice."""

DEFAULT_BOARDS, DEFAULT_GAMES = 300, 500
BEST_WORDS, BEST_OBJECTS = 25, 60
