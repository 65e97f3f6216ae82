size: [128 if large_boards else 98, 166 if large_boards else 133]
background: host_ground
mirror: true
faces:
  notes:
    draw:
      - use: egyptian_frame
      - {say: notes_title, box: [6, 4.3, w / 2 - 6, 6.2], style: title, size: 12, min_size: 7, align: left}
      - {use: setting_banner, box: [w / 2 + 1, 5, 24, 4.8], when: rich}
      - {say: "notes_{side}", box: [w / 2 + 25, 4.3, w / 2 - 31, 6.2], style: label, size: 7, tracking: 0, align: right}
      - {use: note_grid, box: [4.5, 10.6, w - 9, h - 15.1], with: {words: words, paper: linen, rule: gold if rich else faint}}
