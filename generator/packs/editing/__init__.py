"""Changes a pack's files as a careful person would: only the lines that must change."""
