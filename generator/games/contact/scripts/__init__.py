"""Generates alien languages, and finds the faults of symbols that people have drawn.

A symbol is a few pen strokes in a 100 x 100 box. A style has many bodies, which are the basic
shapes of its symbols, and five handwritings. A handwriting is what one language's symbols share:
width, slant, and an ending, such as a ring or a hook, that is added to a body's free ends.

    languages, names       a set of languages; their names
    continuing             more languages, or more symbols, for a set that is printed or kept
    alphabet               chooses one language's symbols from many candidates
    styles, notation       the bodies and handwritings; the shorthand in which they are written
    compose                makes one symbol from a body and a handwriting
    drawn                  makes one from the strokes of a mouse or pen
    faults                 the rules for a symbol, which use the next two rows
    fine_detail            whether a marker pen would blot it
    resemblance, zigzags   whether it looks like a letter or one of the `signs`, or holds a rune
    bitmaps, confusion     how much two symbols differ; how likely a copy is to be misread
    polylines              the form in which symbols are measured
"""
