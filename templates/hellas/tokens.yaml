# As large as the spots on the tiles.
size: [10, 10]
background: clay if rich else white
faces:
  token:
    let: {dark: player == 'dark'}
    draw:
      # Greeks are round and ships are square, so that they differ at a glance.
      - rect: [0.8, 0.8, w - 1.6, h - 1.6]
        radius: w / 2 - 0.8 if kind == 'greek' else 1
        fill: ink if dark else cream
        stroke: none if rich else ink
        width: 0.2
      - {picture: "art/{kind}-{'light' if dark else 'dark'}.svg", inset: 2 if kind == 'greek' else 1.6}
