"""The games. Each knows its own rules, files and pieces."""
