"""Hellas: its tiles, and its list of pieces."""
