# Changes to the words of first-contact. Alive, big, flying, sharp and metal stay,
# because the examples in the rules use them. The notes are for translators.
- {id: solid, drop: yes}
- {id: human, drop: yes}
- {id: plant, drop: yes}
- {id: weapon, drop: yes}
- {id: beautiful, drop: yes}
- {id: lightweight, drop: yes}
- {id: valuable, drop: yes}
- {id: defence, drop: yes}
- {id: knowledge, drop: yes}
- {id: power, drop: yes}

- {id: electric, name: electric, note: "Runs on electricity."}
- {id: soft, name: soft, note: "Gives way when pressed; not quiet."}
- {id: loud, name: loud, note: "Makes a lot of noise."}
- {id: wheels, name: wheels, note: "Rolls on wheels."}
- {id: cold, name: cold, note: "Cold to the touch; not the illness."}
- {id: toy, name: toy, note: "A thing to play with."}
- {id: plastic, name: plastic, note: "Made of plastic."}
- {id: glass, name: glass, note: "The material, not only a thing to drink from."}
- {id: sport, name: sport, note: "To do with sport."}
- {id: music, name: music, note: "To do with music."}
