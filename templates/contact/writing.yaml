size: [168, 98]
background: hull
mirror: true
faces:
  writing:
    draw:
      - {picture: art/saucer.svg, box: [7, 2.5, 10, 10]}
      - {say: writing_title, box: [20, 3.5, 80, 8], style: alien_title, size: 15, align: left}
      - {use: signal, box: [w - 64, 6, 56, 3]}
      - {use: hatch, box: [4, 13.5, w - 8, h - 25], with: {cut: 4, fill: panel, stroke: glow}}
      - each: 15 * 7
        columns: 15
        box: [8, 15, w - 16, h - 28]
        draw:
          - {ellipse: [w / 2 - 0.25, h / 2 - 0.25, 0.5, 0.5], fill: lilac}
      - {use: negation, box: [8, h - 9.6, 6, 6], with: {colour: glow}}
      - {say: negation_hint, box: [16, h - 10, 84, 7], style: caption, size: 10, align: left, colour: on_hull}
      - {say: writing_bottom, box: [w - 66, h - 10, 58, 7], style: alien_label, align: right}
