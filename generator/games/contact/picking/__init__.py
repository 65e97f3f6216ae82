"""Picks objects and words that suit each other, from many candidates.

problem     the candidates and their marks, and what is asked for
costs       how far a choice is from flawless, quickly enough to try thousands
annealing   the search, by simulated annealing
checking    measures a choice as `analyze` does, on boards that the search did not use
subset      picks whole cards of a finished deck, for a small kit
"""
