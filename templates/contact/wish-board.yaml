# For the optional rule in which an alien first marks the wish that it describes.
# Like the task card, it shows the table as the aliens see it.
size: [50, 66]
background: alien_ground
faces:
  wish:
    draw:
      - use: marking_grid
        box: [3.5, 3.5, w - 7, w + 3]
        with: {far: "'example_egyptians'", near: "'example_aliens'", aliens_are_far: false, paper: panel, rule: violet}
      - {use: hull_plate, box: [3.5, h - 9, w - 7, 6.4], with: {cut: 1.6}}
      - {say: wish_board_title, box: [5, h - 8.8, w - 10, 6], style: alien_title, size: 10, min_size: 6}
