"""Changes a pack's own languages.yaml and tasks.yaml, for the studio and the command line.

Such a file is the whole deck. So it holds the cards that the user keeps, and spares that fill it.

    spares      the comment that marks a spare
    document    changes the entries of such a file, and sees to those comments and their order
    deck_file   finds the pack's file, or starts one
    merging     takes an edit back after another tab has changed the file too
    new_words   gives the languages symbols for new words
"""
