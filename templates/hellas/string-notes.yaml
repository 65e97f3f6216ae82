"reference_*": "One side of a player's reference card. Keep the :icons: as they are."
