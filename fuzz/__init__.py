"""Mangled files -> each of our readers. docs/development.md says how to run this."""
