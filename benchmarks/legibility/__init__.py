"""How often symbols are misread after a hurried hand has copied them. See docs/scripts.md."""
