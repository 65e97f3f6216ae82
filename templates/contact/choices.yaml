# Small, so that it can be marked on top of the note board, and lifted out alone.
size: [66, 88]
background: papyrus
faces:
  choices:
    draw:
      - {rect: [0, 0, w, h], inset: 2.6, radius: 2.5, stroke: gold if rich else lapis, width: 0.35}
      - use: marking_grid
        box: [4.5, 4.5, w - 9, w + 6]
        with: {far: "'choices_far'", near: "'choices_near'", aliens_are_far: true, paper: linen, rule: lapis}
      - {say: choices_title, box: [13, h - 10.7, w - 26, 7.4], style: title, size: 11, min_size: 7}
      - {use: lotus, box: [5.5, h - 9.8, 6.5, 5.2]}
      - {use: lotus, box: [w - 12, h - 9.8, 6.5, 5.2]}
