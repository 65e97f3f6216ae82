"""Does a word set play? Object cards and their traits -> figures, flaws and advice."""
