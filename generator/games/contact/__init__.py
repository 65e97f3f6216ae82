"""First Contact: its values, generators, files and pieces."""
