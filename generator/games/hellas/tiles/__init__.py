"""Generates the tiles of Hellas, and the scenery that each one shows.

tile, board          a tile's edges; where the rules let the next tile go
balance, generate    measure how well a set fits together; draft sets until one does
examples             choose the tiles that the rules' diagrams show
landscape            a tile's scenery, made of `shores` and `sites`
shores, sites        draw a coastline; find room for the city, pieces and ornaments
hexagon, curves      the tile's measures; splines
grid                 regions of a tile as bitmaps
"""
