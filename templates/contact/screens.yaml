# A screen is a front and two wings, slotted together. The three fill one sheet of A4 or Letter.
# The sizes are chosen with those of the boards, so that these are hidden: see docs/table.md.
size: [194 if large_boards else 168, 120 if large_boards else 98]
let:
  tail: 13  # from a slot to the end of its plate
  scale: 1.17 if large_boards else 1  # of the text
  # Seen from outside, the left wing joins the front at its left end.
  wing_slot: tail if wing == 'left' else w - tail
  wing_outside: tail if wing == 'left' else 0
  wing_inside: 0 if wing == 'left' else tail
  legend: "'RBGX' if not table else 'GX' if table.aliens == 1 else 'RB' if table.aliens == 2 else 'RBG'"
faces:
  egyptian_outside:
    background: host_ground
    slits: &front_slots [[tail, 0, tail, h / 2], [w - tail, 0, w - tail, h / 2]]
    draw:
      - box: [tail, 0, w - 2 * tail, h]
        group:
          - {use: setting_screen, when: rich or screen_art, with: {art: screen_art}}
          - {say: egyptians, box: [14, h * 0.09, w - 28, 16], style: title, size: 31 * scale, when: rich and not screen_art}
          - when: screen_art
            box: [w / 2 - 44, h - 28, 88, 18]
            group:
              - use: title_plate
              - {say: egyptians, box: [5, 2, w - 10, h - 4], style: title, size: 30}
          - when: not rich and not screen_art
            group:
              - use: egyptian_frame
              - {use: setting_badge, box: [w / 2 - 13, h / 2 - 33, 26, 26]}
              - {say: egyptians, box: [14, h / 2 - 2, w - 28, 17], style: title, size: 36}
              - {use: lotus_frieze, box: [8, h - 20, w - 16, 9]}
      - {use: screen_post, box: [0, 0, tail, h]}
      - {use: screen_post, box: [w - tail, 0, tail, h]}
      - {use: screen_slot, box: [0, 0, 2 * tail, h / 2], with: {colour: on_host_ground, from_top: true, at_left: true}}
      - {use: screen_slot, box: [w - 2 * tail, 0, 2 * tail, h / 2], with: {colour: on_host_ground, from_top: true, at_left: false}}
  egyptian_inside:
    background: host_ground
    mirror: true
    draw:
      - {use: screen_post, box: [0, 0, tail, h]}
      - {use: screen_post, box: [w - tail, 0, tail, h]}
      - {use: egyptian_frame, box: [tail - 1, 0, w - 2 * tail + 2, h]}
      - {flow: ["{summary.turn}"], style: compact, size: 13 * scale, columns: 2, box: [tail + 6, 8, w - 2 * tail - 12, h - 22]}
      - {use: lotus_frieze, box: [tail + 6, h - 12, w - 2 * tail - 12, 6]}
  egyptian_wing_outside:
    background: host_ground
    slits: &wing_slots [[wing_slot, h, wing_slot, h / 2]]
    draw:
      - box: [wing_outside, 0, w - tail, h]
        group:
          # Each wing shows one end of the picture whose middle is on the front.
          - when: rich or screen_art
            box: [3 if wing == 'left' else 0, 0, w - 3, h]
            clip: true
            group:
              - {use: setting_screen, box: [w - h * 2.65 if wing == 'left' else 0, 0, h * 2.65, h], with: {art: screen_art}}
          - when: not rich and not screen_art
            group:
              - use: egyptian_frame
              - {use: lotus, box: [w / 2 - 20, h / 2 - 24, 40, 32]}
              - {use: lotus_frieze, box: [8, h - 20, w - 16, 9]}
      - {use: screen_post, box: [0 if wing == 'left' else w - tail, 0, tail, h]}
      - {use: screen_slot, box: [wing_slot - tail, h / 2, 2 * tail, h / 2], with: {colour: on_host_ground, from_top: false, at_left: wing == 'left'}}
  egyptian_wing_inside:
    background: host_ground
    draw:
      - {use: screen_post, box: [w - tail if wing == 'left' else 0, 0, tail, h]}
      - box: [wing_inside, 0, w - tail, h]
        mirror: true
        group:
          - use: egyptian_frame
          - {flow: ["{summary.notes}"], when: wing == 'left', style: compact, size: 14 * scale, valign: middle, box: [10, 8, w - 66, h - 22]}
          - {flow: ["{summary.end}"], when: wing == 'right', style: compact, size: 14 * scale, valign: middle, box: [10, 8, w - 66, h - 22]}
          - {use: egyptian_seat, box: [w - 50, h / 2 - 24, 40, 40], when: wing == 'left'}
          - {use: setting_badge, box: [w - 46, h / 2 - 20, 32, 32], when: wing == 'right'}
          - {use: lotus_frieze, box: [8, h - 12, w - 16, 6]}
  alien_outside:
    background: hull
    slits: *front_slots
    draw:
      - {picture: art/space.svg, inset: "-max(4, bleed)", cover: true, when: rich}
      - when: not rich
        group:
          - {use: hatch, box: [tail + 3, 4, w - 2 * tail - 6, h - 8], with: {cut: 4, fill: none, stroke: glow}}
          - {picture: art/saucer.svg, box: [w / 2 - 25, h / 2 - 36, 50, 50]}
      - {say: aliens, box: [tail + 12, h - 26, w - 2 * tail - 24, 16], style: alien_title, size: 36}
      - {use: screen_slot, box: [0, 0, 2 * tail, h / 2], with: {colour: slit_line if rich else ink, from_top: true, at_left: true}}
      - {use: screen_slot, box: [w - 2 * tail, 0, 2 * tail, h / 2], with: {colour: slit_line if rich else ink, from_top: true, at_left: false}}
  alien_inside:
    # The task card stands before the middle of this face, so the rules are on the wings.
    background: alien_ground
    mirror: true
    let: {rows: ceil(len(legend) / 2)}
    draw:
      - {use: hull_post, box: [0, 0, tail, h]}
      - {use: hull_post, box: [w - tail, 0, tail, h]}
      - {use: alien_frame, box: [tail + 2, 4, w - 2 * tail - 4, h - 8], with: {fill: panel}}
      - {picture: art/saucer.svg, box: [w / 2 - 11, h / 2 - 40, 22, 22]}
      - {use: alien_seats, box: [w / 2 - 35, h / 2 - 8, 70, 40]}
      - each: legend
        as: cell
        draw:
          - box: [tail + 5 if index < rows else w - tail - 35, h / 2 - rows * 15 + index % rows * 33, 30, 30]
            group:
              - {use: task_cell, box: [w / 2 - 7, 0, 14, 14], with: {cell: cell}}
              - {say: "cell_{cell}", box: [0, 15.5, w, h - 15.5], style: caption, size: 11, valign: top, colour: space}
  alien_wing_outside:
    background: hull
    slits: *wing_slots
    draw:
      - box: [wing_outside, 0, w - tail, h]
        group:
          - {use: hatch, inset: 4, with: {cut: 4, fill: none, stroke: glow}}
          - {use: starry_sky, inset: 9, rotate: 180 if wing == 'left' else 0}
          - {picture: "art/{'alien' if wing == 'left' else 'saucer'}.svg", box: [w / 2 - 25, h / 2 - 25, 50, 50]}
          - {use: signal, box: [12, h / 2 - 2, w / 2 - 44, 4]}
          - {use: signal, box: [w / 2 + 32, h / 2 - 2, w / 2 - 44, 4], rotate: 180}
      - {use: screen_slot, box: [wing_slot - tail, h / 2, 2 * tail, h / 2], with: {colour: slit_line if rich else ink, from_top: false, at_left: wing == 'left'}}
  alien_wing_inside:
    background: alien_ground
    draw:
      - {use: hull_post, box: [w - tail if wing == 'left' else 0, 0, tail, h]}
      - box: [wing_inside, 0, w - tail, h]
        mirror: true
        group:
          - {use: alien_frame, inset: 4, with: {fill: panel}}
          - {flow: ["{summary.turn}"], when: wing == 'left', style: alien, size: 13.5 * scale, columns: 2, box: [9, 9, w - 18, h - 17]}
          - when: wing == 'right'
            group:
              - {flow: ["{summary.notes}"], style: alien, size: 13.5 * scale, box: [9, 9, w / 2 - 13, h - 25]}
              - {flow: ["{summary.end}"], style: alien, size: 13.5 * scale, box: [w / 2 + 4, 9, w / 2 - 13, h - 25]}
              - {use: signal, box: [w / 2 - 30, h - 13, 60, 3]}
