"""Generates decks of task cards from which players can learn nothing, and checks any deck.

A face is one side of a card: 25 cell letters, row by row. Two faces agree on a cell if it is red,
blue or green on both. A deck is balanced if every cell has each colour about equally often.

    deck         the steps: deal balanced faces, repair them a batch at a time, verify
    continuing   adds cards to some that are printed or kept
    quotas       deals faces that are balanced by construction
    repair       swaps cells until the other rules hold; `agreements` compares faces for it
    neighbours   how many same-colour neighbours a deck may have
    counts       which counts are impossible
    flaws        where a finished deck breaks the rules
    masks        a face as one integer, on which the rules are bit operations
"""
