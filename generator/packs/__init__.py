"""Folders of YAML and tables -> values that remember their file and line."""
