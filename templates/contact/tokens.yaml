size: [21, 21]
background: papyrus
faces:
  token:
    draw:
      - {use: token, inset: 2.2, with: {cell: cell}}
