# The ornament of present-day Earth. Each part replaces the game's own of the same name.

# The Earthlings: a town, bunting and the sky

town_house:  # with: colour
  - {path: M2 16V8L8 2.6L14 8V16Z, view: [16, 16], fill: colour if rich else white, stroke: none if rich else lapis, width: 0.18}
  - {path: M1 8.6L8 2.2L15 8.6, view: [16, 16], stroke: lapis, width: "min(w, h) * 0.085 if rich else 0.18"}
  - {path: M4.2 16V11.6A1.5 1.5 0 0 1 7.2 11.6V16Z M9 10.2H12V13.2H9Z M6.8 7A1.2 1.2 0 0 1 9.2 7A1.2 1.2 0 0 1 6.8 7Z, view: [16, 16], fill: white, stroke: none if rich else lapis, width: 0.15}

town_flats:  # with: colour
  - {path: M3 16V2.6H5.6V0.6H10.4V2.6H13V16Z, view: [16, 16], fill: colour if rich else white, stroke: none if rich else lapis, width: 0.18}
  - path: M5 4.4H7.1V6.8H5Z M8.9 4.4H11V6.8H8.9Z M5 8.4H7.1V10.8H5Z M8.9 8.4H11V10.8H8.9Z M6.7 16V12.6H9.3V16Z
    view: [16, 16]
    fill: white
    stroke: none if rich else lapis
    width: 0.15

town_tree:
  - {path: M5.4 12.4A3 3 0 0 1 4.2 6.8A3.8 3.8 0 0 1 11.8 6.8A3 3 0 0 1 10.6 12.4Z, view: [16, 16], fill: leaf if rich else white, stroke: none if rich else lapis, width: 0.18}
  - {path: M8 15.7V8 M8 11.2L10 9.4, view: [16, 16], stroke: lapis, width: "min(w, h) * 0.05 if rich else 0.18"}

lotus:  # the single ornament: a house and a tree
  - let: {size: "min(h, w / 1.35)", top: (h - size) / 2}
    group:
      - {use: town_tree, box: [w / 2 - size * 0.1, top + size * 0.1, size * 0.9, size * 0.9]}
      - {use: town_house, box: [w / 2 - size * 0.72, top, size, size], with: {colour: coral}}

lotus_frieze:  # a street
  - let: {count: "max(0, floor((w / h / 0.92 - 1) / 2)) * 2 + 1", colours: [coral, turquoise, sun, lilac]}
    each: count
    columns: count
    draw:
      - box: [w / 2 - h / 2, 0, h, h]
        group:
          - {use: town_tree, when: index % 2 == 0}
          - {use: town_house, when: index % 4 == 1, with: {colour: "colours[index // 2 % 4]"}}
          - {use: town_flats, when: index % 4 == 3, with: {colour: "colours[index // 2 % 4]"}}
  - {line: [0, h, w, h], stroke: leaf if rich else lapis, width: 0.35 if rich else 0.18}

block_border:  # bunting
  - let: {count: "max(1, floor(w / (h * 1.7)))", colours: [coral, sun, turquoise, lilac]}
    each: count
    columns: count
    draw:
      - line: [w * 0.1, 0, w * 0.9, 0, w / 2, h * 1.15]
        fill: colours[index % 4] if rich else white
        stroke: none if rich else lapis
        width: 0.15
  - {line: [0, 0, w, 0], stroke: lapis, width: 0.2}

egyptian_frame:  # a plain rim of 3 mm forgives a cut that is a little off
  - {rect: [0, 0, w, h], inset: 3.2, radius: 4, fill: white, stroke: gold if rich else lapis, width: 0.45 if rich else 0.3}

cartouche:  # the plate of a name
  - {rect: [0, 0, w, h], radius: "min(h / 2, 2.6)", fill: cream if rich else white, stroke: sun if rich else lapis, width: 0.5 if rich else 0.25}

sunburst:  # an orbit around a card's picture
  - {ellipse: [0, 0, w, h], inset: w * 0.055, fill: sky}
  - {ellipse: [0, 0, w, h], inset: w * 0.02, stroke: gold, width: w * 0.011, dash: [0, w * 0.0314]}
  - each: [0, 180]
    draw:
      - rotate: item
        group:
          - {ellipse: [w * 0.056, h * 0.228, w * 0.056, h * 0.056], fill: coral, stroke: white, width: w * 0.012}
          - {ellipse: [w * 0.764, h * 0.096, w * 0.04, h * 0.04], fill: sun, stroke: white, width: w * 0.012}

cloud:
  - {path: M6 26A6 6 0 0 1 7 14A8 8 0 0 1 16 9A12 12 0 0 1 38 8A8 8 0 0 1 48 14A6 6 0 0 1 50 26Z, view: [56, 27], fill: edge, stroke: none if rich else lapis, width: 0.18}

little_saucer:
  - {path: M12 10A8 8.5 0 0 1 28 10Z, view: [40, 22], fill: mist if rich else white, stroke: lilac if rich else lapis, width: 0.18}
  - {path: M0 13C6 7 34 7 40 13C34 21 6 21 0 13Z, view: [40, 22], fill: violet if rich else white, stroke: none if rich else lapis, width: 0.18}
  - {path: M10 13.2V13.3 M20 14.4V14.5 M30 13.2V13.3, view: [40, 22], stroke: sun if rich else lapis, width: w * (0.09 if rich else 0.06)}

setting_corners:  # with: u, the card's scale. The box ends at the top of the name
  - {use: cloud, box: [3.2 + 2.4 * u, h - 5.2 * u, 8.4 * u, 4 * u]}
  - {use: little_saucer, box: [w - 3.2 - 10 * u, h - 5.8 * u, 7.8 * u, 4.4 * u], rotate: -14}

setting_badge:
  - {picture: art/globe.svg, inset: -w * 0.12}

setting_banner:
  - {use: lotus_frieze, box: [2, h * 0.1, w - 6, h * 0.8]}

setting_box:
  - {picture: art/visit.svg, box: [-w * 0.17, -h * 0.03, w * 1.34, h * 1.1]}

setting_screen:  # with: art, the pack's own picture or none
  - {picture: "{art if art else 'art/town.svg'}", inset: 3.2, cover: true}
  - {rect: [0, 0, w, h], inset: 2.3, radius: 4.9, stroke: edge, width: 1.8}  # rounds its corners
  - {use: block_border, box: [7, 3.2, w - 14, 4], when: not art}
  - {rect: [0, 0, w, h], inset: 3.2, radius: 4, stroke: gold if rich else lapis, width: 0.45}

page_head:  # with: title, note
  - {rect: [0, 0, w, 17], radius: 3, fill: edge, stroke: none if rich else sand}
  - {use: little_saucer, box: [5, 5, 12, 7], rotate: -12}
  - {say: "{title}", box: [20, 1.5, w - 70, 14], style: title, size: 21, align: left, colour: on_edge}
  - {say: "{note}", box: [w - 50, 2, 44, 13], style: label, size: 10.5, align: right, colour: on_edge}
  - {use: block_border, box: [3, 17, w - 6, 3]}

example_step:  # with: number
  - {ellipse: [0, 0, w, h], fill: sun if rich else white, stroke: none if rich else lapis}
  - {text: "{number}", style: caption, bold: true, size: 11, colour: lapis}

example_task:  # with: cells
  - {use: hatch, with: {cut: w * 0.06, fill: lilac if rich else white, stroke: none if rich else violet}}
  - {use: task_grid, inset: w * 0.05, with: {cells: cells}}

# The aliens: round portholes and stars

hatch:  # with: cut, fill, stroke
  - {rect: [0, 0, w, h], radius: cut, fill: fill, stroke: stroke, width: 0.35}

star:  # with: colour. It has five points, unlike the emblem of red
  - {path: M50 3L64 34L98 38L73 61L80 95L50 78L20 95L27 61L2 38L36 34Z, fill: colour}

signal:
  - {line: [h * 1.5, h / 2, w - h * 2.4, h / 2], stroke: glow, width: 0.45, dash: [0, 1.4]}
  - {use: star, box: [0, -h * 0.1, h * 1.2, h * 1.2], with: {colour: spark}}
  - {ellipse: [w - h * 1.5, 0, h, h], fill: sun if rich else white, stroke: none if rich else glow, width: 0.2}
  - {ellipse: [w - h * 2, h * 0.32, h * 2, h * 0.36], rotate: -18, stroke: glow, width: 0.2}

token:  # with: cell. A saucer from above, with a ring of lights
  - let: {colours: {R: red, B: blue, G: green}}
    group:
      - {ellipse: [0, 0, w, h], fill: "colours[cell] if rich else white", stroke: "colours[cell]", width: "max(0.12, w * 0.02)"}
      - {ellipse: [0, 0, w, h], inset: w * 0.16, fill: white}
      - {ellipse: [0, 0, w, h], inset: w * 0.078, stroke: "white if rich else colours[cell]", width: w * 0.065, dash: [0, w * 0.221]}
      - {use: emblem, inset: w * 0.23, with: {cell: cell, colour: "colours[cell]"}}

task_card:  # with: cells, side, id (none for no labels), accent
  - let: {u: w / 63.5}
    group:
      - {rect: [0, 0, w, h], inset: 6.2 * u, radius: 2, fill: lilac, when: rich}
      - {use: task_grid, inset: 7 * u, with: {cells: cells}}
      # The same on all four edges, so that the card has no top.
      - each: 4
        draw:
          - rotate: index * 90
            group:
              - {use: star, box: [2.2, 2.2, 4 * u, 4 * u], with: {colour: accent}}
              - when: id
                let: {y: h - 1 - 3.1 * u}
                group:
                  - {line: [w / 2 - 12, y, 10 * u, y], stroke: accent, width: 0.45, dash: [0, 1.4]}
                  - {line: [w / 2 + 12, y, w - 10 * u, y], stroke: accent, width: 0.45, dash: [0, 1.4]}
                  - {text: "{side} · {id}", box: [w / 2 - 11, y - 1.8 * u, 22, 3.6 * u], style: alien_label, size: 9 * u, colour: accent}
