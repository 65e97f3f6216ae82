"""First Contact: its files, generators, bots, pieces, commands, reports and studio tabs."""
