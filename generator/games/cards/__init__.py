"""Any deck of cards: rows, a layout, backs by group, and a sheet of rules."""
