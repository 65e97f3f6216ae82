# Folded to a right angle, it stands on its edge, and the task card rests in both slits.
# They are as deep as the card's rim is wide, so that the stand covers no cell.
size: ["max(124, task_size + 56)", 14 + floor(task_size * 0.2) / 2]
background: alien_ground
let: {slit: task_size / 2, depth: h - 14}
slits: [[w / 2 - slit, 0, w / 2 - slit, depth], [w / 2 + slit, 0, w / 2 + slit, depth]]
folds: [[w / 2, 0, w / 2, h]]
faces:
  front:
    draw:
      - each: [w / 2 - slit, w / 2 + slit]
        as: x
        draw:
          - {line: [x, 0, x, depth], stroke: on_alien_ground if framed_aliens else slit_line if rich else ink, width: 0.5}
          - {line: [x - 1.5, depth, x + 1.5, depth], stroke: ground_glow, width: 0.25}
          - {say: stand_cut, box: [x + 2, 2.2, 17, 3.2], style: alien_label, colour: on_alien_ground, size: 6.5, align: left}
      - {line: [w / 2, 0, w / 2, h], stroke: on_alien_ground, width: 0.25, dash: [1.2, 1.4]}
      - {use: hull_plate, box: [3, h - 12.4, w / 2 - 25, 9.8], with: {cut: 2}}
      - {say: stand_title, box: [4.5, h - 11.5, w / 2 - 28, 8], style: alien_title, size: 12, min_size: 6}
      - box: [w / 2 - 20, h - 12.5, 17, 9.5]
        group:
          - {line: [0, h - 1, w / 2, h - 1 - w / 2, w, h - 1], stroke: ground_glow, width: 0.6}
          - {text: 90°, box: [3, h - 5, w - 6, 5], style: alien_label, colour: on_alien_ground, tracking: 0}
      - {say: stand_steps, box: [w / 2 + 3, h - 13.2, w / 2 - 6, 10.8], style: caption, size: 8, leading: 1.05, align: left, colour: on_alien_ground}
  back:
    draw:
      - {each: [2.6, w - 33.6], draw: [{use: hull_plate, box: [item, h - 11.2, 31, 7], with: {cut: 2}}]}
      - {picture: art/saucer.svg, box: [w / 4 + 4, h - 14, 12, 12]}
      - {picture: art/alien.svg, box: [w * 3 / 4 - 15, h - 13.5, 11, 11]}
      - {use: signal, box: [5, h - 9, 25, 3]}
      - {use: signal, box: [w - 30, h - 9, 25, 3], rotate: 180}
