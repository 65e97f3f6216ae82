# The three piles of god cards. Each has its own back.
- {id: ares, title: Ares, text: Battle, art: art/ares.svg, colour: "#d25a35"}
- {id: poseidon, title: Poseidon, text: Voyages, art: art/poseidon.svg, colour: "#3596bf"}
- {id: zeus, title: Zeus, text: Surprises, art: art/zeus.svg, colour: "#d9a032"}
