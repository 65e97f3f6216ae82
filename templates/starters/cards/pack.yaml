format: 1
game: cards              # any deck: cards.yaml, and if you like groups.yaml and rules.md
name: My deck
language: en             # the language that you write in
outline_art: true
