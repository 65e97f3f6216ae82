"""Faces -> sheets -> files. Knows no game."""
