"""First Contact's pack files: read into values and checked, and written from values."""
