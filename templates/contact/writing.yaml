size: [168, 98]
background: alien_ground
mirror: true
faces:
  writing:
    draw:
      - {use: hull_plate, box: [4, 2.6, w - 8, 9.8], with: {cut: 2.4}}
      - {picture: art/saucer.svg, box: [7, 2.5, 10, 10], inset: 1 if framed_aliens else 0}
      - {say: writing_title, box: [20, 3.5, 80, 8], style: alien_title, size: 15, align: left}
      - {use: signal, box: [w - 64, 6, 56, 3]}
      - {use: alien_frame, box: [4, 14.6 if framed_aliens else 13.5, w - 8, h - (26.1 if framed_aliens else 25)], with: {fill: panel}}
      - each: 15 * 7
        columns: 15
        box: [8, 15, w - 16, h - 28]
        draw:
          - {ellipse: [w / 2 - 0.25, h / 2 - 0.25, 0.5, 0.5], fill: lilac}
      - {use: negation, box: [8, h - 9.6, 6, 6], with: {colour: ground_glow}}
      - {say: negation_hint, box: [16, h - 10, 84, 7], style: caption, size: 10, align: left, colour: on_alien_ground}
      - {say: writing_bottom, box: [w - 66, h - 10, 58, 7], style: alien_label, colour: on_alien_ground, align: right}
