"""The studio: a page in the browser that shows, edits and prints a pack. docs/studio-code.md."""
