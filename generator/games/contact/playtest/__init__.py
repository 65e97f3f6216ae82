"""Lets bots play First Contact, and counts what happens.

Words, symbols and cells are numbers here, and a set of them is a bit mask. A seat is a player's
place in the order of play, and a face is one side of a task card. A wish is an object that an alien
wants, and a clue is the symbols that it writes for one. The gap is the best alien's share of wins
less the worst one's, in percentage points.

    table, layout       who plays; the 25 cards, and how each player judges them
    aliens, egyptian    the bots; `notes` is an Egyptian's note board
    referee, runner     play one game by the rules; play many, in batches
    tally, summary      count the outcomes; turn the counts into figures
    fairness            searches for the counts of `--fair` and `--players`, guided by `logit`
    descriptions        finds 25 objects for `deal` that clues can tell apart
    scenario            searches for a fair face for them, guided by `forecast`
"""
