"""Changes a pack's own languages.yaml and tasks.yaml, for the studio and the command line.

Such a file is the whole deck. So it holds the cards that the user keeps, and spares that fill it.

    spares       the comment that marks a spare
    deck_file    edits such a file, and sees to those comments
    new_words    gives the languages symbols for new words
"""
