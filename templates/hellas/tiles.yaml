# The scenery is made for a hexagon 56 mm across its flats, and for tokens of 10 mm.
size: [64.66, 56]
shape: hexagon
background: sea
faces:
  tile:
    draw:
      - when: tile.land
        group:
          - {path: "{tile.coast}", view: [w, h], stroke: shallows, width: 5}
          - {path: "{tile.coast}", view: [w, h], stroke: foam, width: 1.3, when: rich}
          - {path: "{tile.land}", view: [w, h], fill: land}
          - {path: "{tile.coast}", view: [w, h], stroke: sand if rich else shore, width: 0.9 if rich else 0.45}
      - each: tile.waves
        as: at
        draw:
          - {path: M0 55Q12 30 25 55T50 55T75 55T100 55, box: ["at[0] - 2", "at[1] - 2", 4, 4], stroke: foam, width: 0.3}
      - each: tile.trees
        as: at
        draw:
          - {picture: art/tree.svg, box: ["at[0] - 2", "at[1] - 2", 4, 4]}
      - each: [{spots: tile.greeks, colour: shore}, {spots: tile.ships, colour: foam}]
        as: kind
        draw:
          - each: kind.spots
            as: at
            draw:
              - {rect: ["at[0] - 5", "at[1] - 5", 10, 10], stroke: kind.colour, width: 0.3, dash: [0.05, 0.95]}
      - {picture: art/city.svg, box: ["tile.city[0] - 6.5", "tile.city[1] - 6.5", 13, 13], keyline: ink, when: tile.city}
      - {picture: art/temple.svg, box: ["tile.temple[0] - 5", "tile.temple[1] - 5", 10, 10], keyline: ink, when: tile.temple}
      - {picture: art/dolphin.svg, box: [w / 2 - 16, h / 2 - 16, 32, 32], keyline: white if rich else ink, when: tile.dolphin}
  back:
    background: clay if rich else white
    draw:
      - {ellipse: [w / 2 - 23, h / 2 - 23, 46, 46], fill: glaze, stroke: none if rich else clay}
      - {ellipse: [w / 2 - 21.5, h / 2 - 21.5, 43, 43], stroke: clay, width: 0.4, when: rich}
      - {picture: "art/ship-{'light' if rich else 'dark'}.svg", box: [w / 2 - 11, h / 2 - 16, 22, 22]}
      - {use: meander, box: [w / 2 - 14, h / 2 + 8.5, 28, 4], with: {colour: clay}}
