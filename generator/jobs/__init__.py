"""One module for each thing that xenodeck makes. They join a game to the press."""
