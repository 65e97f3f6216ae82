"""What the command line, the API and the studio call: build, export, translate and more."""
