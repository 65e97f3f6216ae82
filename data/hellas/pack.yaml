format: 1
game: hellas
name: Hellas
language: en
