"""Templates, text and pictures -> scenes, measured in mm. Knows no game and no file format."""
