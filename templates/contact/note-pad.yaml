# For plain paper and pencils, so it is white in every theme.
size: [128 if large_boards else 98, 166 if large_boards else 133]
mirror: true
faces:
  notes:
    draw:
      - {use: pad_head, box: [4.5, 3, w - 9, 7], with: {title: "'note_pad_title'"}}
      - {use: note_grid, box: [4.5, 10.6, w - 9, h - 15.1], with: {words: words, paper: none, rule: faint}}
