"""Objects and task cards, as plain values -> games played by bots, and what they show.

Words, symbols, cells and seats are numbers here, and a set of them is a bit mask.
"""
