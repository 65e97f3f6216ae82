# For plain paper and pencils: a fresh grid for each guess.
size: [98, 133]
mirror: true
faces:
  choices:
    draw:
      - {use: pad_head, box: [4.5, 3, w - 9, 7], with: {title: "'choice_pad_title'"}}
      - each: 12
        columns: 3
        gap: 2.5
        box: [7, 11.5, w - 14, h - 24]
        draw:
          - {use: choice_grid}
      - {say: choice_pad_hint, box: [4.5, h - 11, w - 9, 7.5], style: caption, size: 8}
