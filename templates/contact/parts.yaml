# Drawings that the layouts share. A part sees the theme, its own w and h, and what `with` gives it.

# The hosts' ornament. A setting draws these parts in its own way, under the same names.

lotus:
  - path: M0 7.5C5 7.5 8.5 11 10 15.5C5 16 1.5 12 0 7.5Z M20 7.5C15 7.5 11.5 11 10 15.5C15 16 18.5 12 20 7.5Z
    view: [20, 16]
    fill: gold if rich else white
    stroke: none if rich else lapis
    width: 0.18
  - path: M3.5 2C8 4 10 9 10 15.5C5.5 13 3.5 8 3.5 2Z M16.5 2C12 4 10 9 10 15.5C14.5 13 16.5 8 16.5 2Z
    view: [20, 16]
    fill: turquoise if rich else white
    stroke: papyrus if rich else lapis
    width: 0.18
  - path: M10 0C13.4 4 13.4 10 10 15.5C6.6 10 6.6 4 10 0Z
    view: [20, 16]
    fill: lapis if rich else white
    stroke: papyrus if rich else lapis
    width: 0.18

lotus_frieze:
  - let: {count: "max(1, floor(w / (h * 1.9)))"}
    each: count
    columns: count
    draw:
      - use: lotus
      - {ellipse: [w - h * 0.13, h * 0.6, h * 0.26, h * 0.26], fill: terracotta, when: index < count - 1}

block_border:
  - let: {count: floor(w / (h * 2.4) / 3) * 3 + 1, colours: [turquoise, terracotta, lapis]}
    when: rich
    group:
      - {rect: [0, 0, w, h], fill: gold}
      - each: count
        columns: count
        draw:
          - rect: [h * 0.35, h * 0.16, w - h * 0.7, h * 0.68]
            fill: colours[index % 3]
  - {line: [0, h / 2, w, h / 2], stroke: lapis, width: 0.25, when: not rich}

bead_row:  # with: band, its width. It runs along the top of the box, between two corners
  - let:
      bead: band * 0.5
      step: (w - 2 * band) / (2 * max(1, floor(w / band / 5.6)) + 1)
      long: step - 2 * bead - band * 0.3
      start: band + (step - long) / 2
      y: band / 2
    group:
      - {line: [start, y, w - band, y], stroke: lapis, width: bead, dash: [long, 2 * step - long]}
      - {line: [start + step, y, w - band - step, y], stroke: turquoise, width: bead, dash: [long, 2 * step - long]}
      - {line: [band + step, y, w - band - step / 2, y], stroke: terracotta, width: bead, dash: [0.02, step - 0.02]}

beaded_frame:  # with: band, its width
  - {rect: [0, 0, w, h], inset: band / 2, stroke: on_edge, width: band}
  - {rect: [0, 0, w, h], inset: 0.1, radius: 0.3, stroke: lapis, width: 0.6}
  - {rect: [0, 0, w, h], inset: band, stroke: lapis, width: 0.2}
  - each: 4
    draw:
      - rotate: index * 90
        group:
          - {use: bead_row, box: [0, 0.15, w, h], with: {band: band}}
          - {rect: [0, 0, band * 1.3, band * 1.3], fill: lapis}
          - {ellipse: [0, 0, band * 1.3, band * 1.3], inset: band * 0.33, fill: on_edge}

egyptian_frame:  # a plain rim of 2 mm forgives a cut that is a little off
  - when: framed_hosts
    inset: 2.3
    group:
      - {rect: [0, 0, w, h], fill: papyrus}
      - {use: beaded_frame, with: {band: "min(1.8, min(w, h) * 0.032)"}}
  - when: not framed_hosts
    group:
      - {rect: [0, 0, w, h], inset: 2.3, radius: 3, stroke: gold, width: 0.35, when: rich}
      - {rect: [0, 0, w, h], inset: 3.2, radius: 2.2, fill: papyrus, stroke: none if rich else lapis}

screen_post:  # a column on the end of a screen, beyond its slot
  - when: framed_hosts
    group:
      - {rect: [2.9, 12, w - 5.8, h - 17], fill: papyrus, stroke: gold, width: 0.3}
      - {use: lotus, box: [2, 4, w - 4, 8]}
      - each: [11.4, h - 10.4]
        as: top
        draw:
          - {rect: [2.6, top, w - 5.2, 5.2], radius: 0.4, fill: gold}
          - {each: [lapis, terracotta, turquoise], draw: [{rect: [2.6, top + 0.5 + index * 1.55, w - 5.2, 1.1], fill: item}]}
      - {rect: [2.1, h - 5.2, w - 4.2, 1.8], radius: 0.5, fill: lapis}

cartouche:
  - {rect: [0, 0, w - 1, h], radius: "min(h / 2, 7)", fill: linen, stroke: gold if rich else lapis, width: 0.6 if rich else 0.25}
  - {line: [w - 0.5, h * 0.1, w - 0.5, h * 0.9], stroke: gold if rich else lapis, width: 1 if rich else 0.4}

sunburst:
  - each: 18
    draw:
      - path: M47.4 9L50 0L52.6 9Z M47.4 91L50 100L52.6 91Z
        rotate: index * 10
        fill: sand
  - {ellipse: [0, 0, w, h], inset: w * 0.08, fill: linen}

setting_corners:  # with: u, the card's scale. The box ends at the top of the name
  - {use: lotus, box: [3.2 + 1.8 * u, h - 8.9 * u, 7 * u, 5.6 * u], rotate: 45}
  - {use: lotus, box: [w - 3.2 - 8.8 * u, h - 8.9 * u, 7 * u, 5.6 * u], rotate: -45}

setting_badge:
  - picture: art/eye.svg

setting_banner:
  - picture: art/winged-sun.svg

setting_box:
  - picture: art/saucer.svg

setting_screen:  # with: art, the pack's own picture or none
  - {picture: "{art if art else 'art/nile.svg'}", box: [3, 6, w - 6, h - 12], cover: true}
  - {use: block_border, box: [3, 3.4, w - 6, 2.6]}
  - {use: block_border, box: [3, h - 6, w - 6, 2.6]}
  - {rect: [3, 3.4, w - 6, h - 6.8], stroke: gold, width: 0.6, when: framed_hosts}

title_plate:  # keeps a title legible on any picture
  - {rect: [0, 0, w, h], radius: 3, fill: linen}
  - {rect: [0, 0, w, h], inset: 1.1, radius: 2.1, stroke: gold if rich else lapis, width: 0.4}

page_head:  # with: title, note
  - {rect: [0, 0, w, 17], radius: 2, fill: edge}
  - {say: "{title}", box: [6, 1.5, w - 56, 14], style: title, size: 21, align: left, colour: on_edge}
  - {say: "{note}", box: [w - 50, 2, 44, 13], style: label, size: 10.5, align: right, colour: on_edge}
  - {use: block_border, box: [0, 18, w, 2.4]}

page_foot:  # with: folio
  - {use: lotus_frieze, box: [0, 0, w / 2 - 8, h]}
  - {use: lotus_frieze, box: [w / 2 + 8, 0, w / 2 - 8, h]}
  - {text: "{folio}", box: [w / 2 - 6, -1, 12, h + 2], style: title, size: 11}

plate:
  - {rect: [0, 0, w, h], radius: 2.5, fill: papyrus, stroke: none if rich else sand}

screen_slot:  # with: colour, from_top, at_left. The slot runs down the middle of the box
  - {line: [w / 2, 0, w / 2, h], stroke: colour, width: 0.6}
  - {line: [w / 2 - 1.5, h if from_top else 0, w / 2 + 1.5, h if from_top else 0], stroke: colour, width: 0.25}
  - say: stand_cut
    box: [w / 2 - 6 if at_left else w / 2 + 2, 6, 4, h - 12]
    rotate: -90 if at_left else 90
    style: label
    size: 7
    colour: colour

egyptian_seat:  # a screen and its note board, from above
  - {path: M33 19H67V65H33Z, fill: linen, stroke: gold if rich else faint, width: 0.3}
  - {path: M39.8 19V65 M46.6 19V65 M53.4 19V65 M60.2 19V65 M33 27H67 M33 35H67 M33 43H67 M33 51H67 M33 59H67, stroke: sand, width: 0.25}
  - {path: M20 16H80 M25 11V70 M75 11V70, stroke: lapis, width: 0.9}
  - {path: M2 71.5H98, stroke: faint, width: 0.25, dash: [1, 1]}
  - {path: M28 96Q50 76 72 96Z M50 77A8 8 0 0 1 50 93A8 8 0 0 1 50 77Z, fill: terracotta}

alien_seats:  # their screen, the stand and the language board, from above
  - {path: M31 16H69V38H31Z, view: [100, 57], fill: mist if rich else white, stroke: violet, width: 0.25}
  - {path: M38.6 16V38 M46.2 16V38 M53.8 16V38 M61.4 16V38 M31 21.5H69 M31 27H69 M31 32.5H69, view: [100, 57], stroke: lilac, width: 0.25}
  - {path: M41 14L50 5L59 14, view: [100, 57], stroke: violet, width: 0.45}
  - {path: M43 9.5H57, view: [100, 57], stroke: spark, width: 0.8}
  - {path: M31 3H69 M37 1.6L2 18 M63 1.6L98 18, view: [100, 57], stroke: violet, width: 0.9}
  - {path: M2 40H98, view: [100, 57], stroke: faint, width: 0.25, dash: [1, 1]}
  - {picture: art/alien.svg, box: [w * 0.42, h - w * 0.15, w * 0.16, w * 0.15]}

starry_sky:
  - each: 40
    draw:
      - let: {size: 0.5 + index % 4 * 0.3}
        ellipse: [index * 0.755 % 1 * w, index * 0.57 % 1 * h, size, size]
        fill: glow if index % 3 else lilac

fold_ticks:  # with: wing, colour
  - each: [wing, w - wing]
    as: x
    draw:
      - {line: [x, 0, x, 2.4], stroke: colour, width: 0.25}
      - {line: [x, h - 2.4, x, h], stroke: colour, width: 0.25}

note_grid:  # with: words, paper, rule
  - let:
      columns: max(3, ceil(sqrt(len(words))))
      spare: min(w * 0.16, (h - 11) / (ceil(len(words) / columns) + 1))
      narrow: w < 100
    group:
      - each: words
        as: word
        columns: columns
        gap: 0.6
        mirror: false
        box: [0, 0, w, h - 4.4 - spare]
        let: {label: "8.4 if words[0].second_name else 4.4 if narrow else 6"}
        draw:
          - {rect: [0, 0, w, h], radius: 1.4, fill: paper, stroke: rule, width: 0.25}
          - when: not word.art
            group:
              - {line: [1.5, h - label, w - 1.5, h - label], stroke: sand, width: 0.25}
              - {use: word_label, box: [0.4, h - label + 0.2, w - 0.8, label - 0.6], with: {word: word, colour: lapis}}
          - {use: pictured_word, when: word.art, with: {word: word, symbol: none, colour: lapis, rule: sand}}
      - {say: notes_unknown, box: [w / 2 - 24, h - 4.1 - spare, 48, 3.8], style: label, size: 7, colour: terracotta}
      - {use: block_border, box: [0, h - 3 - spare, w / 2 - 25, 1.6]}
      - {use: block_border, box: [w / 2 + 25, h - 3 - spare, w / 2 - 25, 1.6]}
      - each: columns
        columns: columns
        gap: 0.6
        box: [0, h - spare, w, spare]
        draw:
          - {rect: [0, 0, w, h], radius: 1.4, fill: paper, stroke: terracotta, width: 0.25, dash: [1, 1]}

marking_grid:  # with: far and near (the keys of the edges' labels), aliens_are_far, paper, rule
  - let: {bar: (h - w) / 2 - 1}
    each: [far, near]
    as: label
    draw:
      - let: {colour: blue if (index == 0) == aliens_are_far else yellow, arrow: bar - 2.4}
        box: [0, index * (h - bar), w, bar]
        group:
          - {rect: [0, 0, w, h], radius: 1.4, fill: colour if rich else white, stroke: colour, width: 0.5}
          - let: {mark: "ink if colour == yellow else (white if rich else blue)", indent: 1.5 if index else arrow + 2}
            group:
              - {say: "{label}", box: [indent, 0.1, w - 2 * indent, h - 0.2], style: label, size: 7.5, tracking: 0, leading: 0.9, colour: mark}
              - each: [1.2, w - arrow - 1.2]
                as: x
                when: index == 0
                draw:
                  - {path: M50 8L92 52H66V92H34V52H8Z, box: [x, 1.2, arrow, arrow], fill: mark}
  - each: 25
    columns: 5
    gap: 0.7
    box: [0, (h - w) / 2, w, w]
    draw:
      - {rect: [0, 0, w, h], radius: 1.2, fill: paper, stroke: rule, width: 0.25}

choice_grid:
  - {line: [0, 2.2, w / 2 - 2.6, 2.2, w / 2, 0, w / 2 + 2.6, 2.2, w, 2.2], stroke: blue, width: 0.8}
  - {line: [0, h - 0.4, w, h - 0.4], stroke: yellow, width: 0.8}
  - each: 25
    mirror: false
    columns: 5
    box: [0, 3.2, w, h - 4.6]
    draw:
      - {rect: [0, 0, w, h], stroke: faint, width: 0.2}

pad_head:  # with: title
  - {use: lotus, box: [0, h * 0.1, h * 0.9, h * 0.72]}
  - {say: "{title}", box: [h * 1.1, 0, w * 0.36, h], style: title, size: h * 1.7, min_size: 7, align: left}
  - {say: pad_name, box: [w * 0.62 - 15, h * 0.8 - 4.5, 14, 5], style: caption, align: right, colour: faint}
  - {line: [w * 0.62, h * 0.8, w, h * 0.8], stroke: faint, width: 0.2}

word_label:  # with: word, colour
  - {text: "{word.name}", style: word, size: "max(6, min(11.5, h * 2.3))", colour: colour, when: not word.second_name}
  - when: word.second_name
    group:
      - {text: "{word.name}", box: [0, 0, w, h * 0.55], style: word, size: "max(6, min(10.5, h * 1.4))", colour: colour}
      - {text: "{word.second_name}", box: [0, h * 0.53, w, h * 0.47], style: word, size: "max(6, min(9, h * 1.2))", bold: false, colour: colour}

pictured_word:  # with: word, symbol (none leaves room to write), colour, rule. It fills a board's cell
  - mirror: true
    let:
      # In a narrow cell the word needs the whole width, and the picture stands on it.
      beside: w >= (27 if word.second_name else 22)
      art: min(13, w * 0.32)
      label: "max(art + 1.6, 8.4) if beside else (min(8.2, max(6.2, h * 0.35)) if word.second_name else 5.2)"
      indent: art + 1.4 if beside else 0
      top: h - label / 2 - art / 2 - 0.2 if beside else h - label - art
      above: min(w - 2, h - label - 1.6 - (0 if beside else art))
      aside: 0 if beside else min(w - art - 2.5, h - label - 1.6)
      size: max(above, aside)
    group:
      - {picture: "{word.art}", box: [1.1 if beside or not symbol or aside > above else w / 2 - art / 2, top, art, art], keyline: keyline}
      - {line: [1.5 if beside else art + 2, h - label, w - 1.5, h - label], stroke: rule, width: 0.25}
      - use: word_label
        box: [0.7 + indent, h - label + 0.2, w - 1.4 - indent, label - 0.6]
        with: {word: word, colour: colour}
      - when: symbol
        path: "{symbol}"
        box: ["w - size - 0.8 if aside > above else w / 2 - size / 2", "((h - label if beside or aside > above else top) - size) / 2 + 0.4", size, size]
        stroke: space
        width: size * 0.065

# Alien ornament

hatch:  # with: cut, fill, stroke
  - line: [cut, 0, w - cut, 0, w, cut, w, h - cut, w - cut, h, cut, h, 0, h - cut, 0, cut]
    fill: fill
    stroke: stroke
    width: 0.35

hull_plate:  # with: cut. On a light ground, it is the dark plate behind a title
  - when: framed_aliens
    group:
      - {use: hatch, with: {cut: cut, fill: hull, stroke: hull}}
      - {use: hatch, inset: 0.7, with: {cut: cut - 0.4, fill: hull, stroke: violet}}

hull_corners:  # with: cut, arm. Dark brackets around the cut corners of a hatch, each with a light
  - when: framed_aliens
    each: 4
    draw:
      - rotate: index * 90
        group:
          - {line: [0, arm, -1.5, arm - 1.5, -1.5, cut / 2 - 0.6, cut / 2 - 0.6, -1.5, arm - 1.5, -1.5, arm, 0, cut, 0, 0, cut], fill: hull}
          - {line: [cut * 0.12 - 0.4, cut * 0.62 - 0.4, cut * 0.62 - 0.4, cut * 0.12 - 0.4], stroke: glow, width: 0.55}
          - {each: 3, draw: [{ellipse: [arm + 0.8 + index * 1.5, -1.4, 0.8, 0.8], fill: spark}]}

hull_post:  # a strut on the end of a screen, beyond its slot
  - when: framed_aliens
    rotate: 90
    group:
      - {use: hull_plate, box: [10, h / 2 - 3.4, w - 20, 6.8], with: {cut: 2.4}}
      - {use: signal, box: [15, h / 2 - 1.1, w - 30, 3]}

alien_frame:  # with: fill. A large panel
  - {use: hatch, with: {cut: 4, fill: fill, stroke: ground_glow}}
  - when: framed_aliens
    group:
      - {use: hatch, inset: 0.9, with: {cut: 3.5, fill: fill, stroke: lilac}}
      - {use: hull_corners, with: {cut: 4, arm: "min(w, h) * 0.17"}}

signal:
  - {line: [1, h / 2, w * 0.4, h / 2, w * 0.4 + h / 2, 0, w * 0.6, 0, w * 0.6 + h / 2, h / 2, w - 7, h / 2], stroke: glow, width: 0.3}
  - {ellipse: [0, h / 2 - 0.7, 1.4, 1.4], fill: glow}
  - each: 3
    columns: 3
    box: [w - 6, h / 2 - 0.5, 6, 1]
    draw:
      - {ellipse: [0.5, 0, 1, 1], fill: spark}

negation:  # with: colour
  - {path: M14 8L86 8 M24 88L50 34L76 88 M50 78L50 79, stroke: colour, width: h * 0.09}

# The colours' shapes look the same after every quarter turn.

emblem:  # with: cell, colour
  - {when: cell == 'R', path: M50 0L64 36L100 50L64 64L50 100L36 64L0 50L36 36Z, fill: colour}
  - {when: cell == 'B', ellipse: [0, 0, w, h], inset: w * 0.2, stroke: colour, width: w * 0.19}
  - {when: cell == 'G', rect: [0, 0, w, h], inset: w * 0.18, fill: colour}
  - {when: cell == 'X', path: M20 20L80 80 M80 20L20 80, stroke: colour, width: w * 0.16}

task_cell:  # with: cell
  - let: {colours: {R: red, B: blue, G: green, X: black, .: panel}}
    group:
      - rect: [0, 0, w, h]
        radius: w * 0.14
        fill: colours[cell] if rich else white
        stroke: none if rich else (mist if cell == '.' else colours[cell])
      - use: emblem
        inset: w * 0.15
        with: {cell: cell, colour: "white if rich else colours[cell]"}

task_grid:  # with: cells
  - each: cells
    as: cell
    mirror: false
    columns: 5
    gap: w * 0.016
    draw:
      - {use: task_cell, with: {cell: cell}}

token:  # with: cell
  - let: {colours: {R: red, B: blue, G: green}}
    group:
      - ellipse: [0, 0, w, h]
        fill: colours[cell] if rich else white
        stroke: gold if rich else colours[cell]
        width: w * 0.045
      - {ellipse: [0, 0, w, h], inset: w * 0.11, stroke: white, width: "max(0.12, w * 0.012)", when: rich}
      - use: emblem
        inset: w * 0.22
        with: {cell: cell, colour: "white if rich else colours[cell]"}

task_card:  # with: cells, side, id (none for no labels), accent
  - let: {u: w / 63.5, light: glow if side == 'A' else spark}
    when: framed_aliens
    group:
      - {use: hatch, inset: 3.7 * u, with: {cut: 3.4 * u, fill: none, stroke: accent}, when: id}
      - {rect: [0, 0, w, h], inset: 6.3 * u, radius: 1.8, fill: lilac, stroke: hull, width: 0.7 * u}
      - {use: task_grid, inset: 7.1 * u, with: {cells: cells}}
      # The same on all four edges, so that the card has no top.
      - each: 4
        draw:
          - rotate: index * 90
            group:
              - {path: M2.6 11V6.4L6.4 2.6H11L12.2 3.8L11 5H7.4L5 7.4V11L3.8 12.2Z, view: [63.5, 63.5], fill: hull}
              - {path: M3.8 10V6.9L6.9 3.8H10, view: [63.5, 63.5], stroke: light, width: 0.55 * u}
              - when: id
                group:
                  - {path: M20 57.2H43.5L39.3 61.4H24.2Z, view: [63.5, 63.5], fill: hull}
                  - {text: "{side} · {id}", box: [w / 2 - 8 * u, "h - max(4.2 * u, 2.85) - 1.8 * u", 16 * u, 3.6 * u], style: alien_label, size: "max(6, 9 * u)", colour: light}
  - let: {u: w / 63.5}
    when: not framed_aliens
    group:
      - {rect: [0, 0, w, h], inset: 6.3 * u, radius: 1.8, fill: violet, when: rich}
      - {use: task_grid, inset: 7 * u, with: {cells: cells}}
      # The same on all four edges, so that the card has no top.
      - each: 4
        draw:
          - rotate: index * 90
            group:
              - {line: [2.6, 8 * u, 2.6, 5 * u, 5 * u, 2.6, 8 * u, 2.6], stroke: accent, width: 0.45}
              - when: id
                let: {y: h - 1 - 3.1 * u}
                group:
                  - {line: [w / 2 - 12, y, 10 * u, y], stroke: accent, width: 0.25, dash: [0, 1.2]}
                  - {line: [w / 2 + 12, y, w - 10 * u, y], stroke: accent, width: 0.25, dash: [0, 1.2]}
                  - {text: "{side} · {id}", box: [w / 2 - 11, y - 1.8 * u, 22, 3.6 * u], style: alien_label, size: "max(6, 9 * u)", colour: accent}

# The rules' examples, made from the pack's own objects and words

deck_card:  # with: card, which has a picture or else the first letters of its name
  - {picture: "{card.art}", keyline: keyline}
  - {text: "{card.initials}", style: word, size: "max(6, w * 1.5)", min_size: 4, colour: lapis, when: card.initials}

deck_table:  # with: cards, and marks, a letter a card: t turned, R or G a token, . neither
  - {rect: [0, 0, w, 1.4], radius: 0.7, fill: yellow}
  - {rect: [0, h - 1.4, w, 1.4], radius: 0.7, fill: blue}
  - each: cards
    as: card
    mirror: false
    box: [0, 2.4, w, h - 4.8]
    columns: 5
    draw:
      - rotate: 90 if marks[index] == 't' else 0
        group:
          - rect: [w / 2 - h * 0.34, h * 0.04, h * 0.68, h * 0.92]
            radius: 0.8
            fill: linen
            stroke: terracotta if marks[index] == 't' else lapis
            width: 0.7 if marks[index] == 't' else 0.3
          - {use: deck_card, box: [w / 2 - h * 0.29, h * 0.12, h * 0.58, h * 0.76], with: {card: card}, when: card}
      - use: token
        when: marks[index] != '.' and marks[index] != 't'
        box: [w * 0.56, h * 0.52, h * 0.46, h * 0.46]
        with: {cell: "marks[index]"}

deck_writing:  # with: symbols, each {number, caption, negated}
  - {use: hatch, box: [0, 0, w, 19], with: {cut: 2, fill: panel, stroke: violet}}
  - let:
      strokes:
        - "'M22 14L22 52Q22 86 56 86L80 86 M52 24A16 16 0 1 1 52 56'"
        - "'M25 88L25 30Q25 12 45 14Q66 18 50 44 M76 70L76 71'"
        - "'M78 14L22 50L78 86 M62 50L90 50'"
        - "'M18 82Q18 20 50 50Q82 80 82 18 M28 16L28 17'"
        - "'M50 12L82 50L50 88 M50 50L18 28 M22 76L22 77'"
    each: symbols
    as: symbol
    columns: len(symbols)
    box: [0.5, 0, w - 1, h]
    draw:
      - {path: "{strokes[symbol.number]}", box: [w / 2 - 6, 4.5, 12, 12], stroke: space, width: 0.9}
      - {line: [w / 2 - 5.5, 3.4, w / 2 + 5.5, 3.4], stroke: space, width: 0.9, when: symbol.negated}
      - {text: "{symbol.caption}", box: [0.2, 19.8, w - 0.4, h - 19.8], style: caption, italic: true, leading: 1, valign: top}

deck_round:  # with: example
  - let: {third: (w - 24) / 3}
    group:
      - use: plate
      - each: 3
        columns: 3
        gap: 6
        box: [6, 0, w - 12, h]
        draw:
          - {use: example_step, box: [0, 59.5, 6, 6], with: {number: index + 1}}
          - {flow: ["{example.wording}_round_{index + 1}"], style: compact, size: 11, box: [7.5, 60, w - 7.5, h - 62]}
      - {use: deck_table, box: [6, 4, third, 53], with: {cards: example.cards, marks: example.marks}}
      - {use: deck_writing, box: [12 + third * 1.5 - 13, 4, 26, 25.5], with: {symbols: [example.taught]}}
      - {use: deck_writing, box: [12 + third, 30.5, third, 29], with: {symbols: example.writing}}
      - box: [18 + 2 * third, 4, third, 53]
        each: example.guesses
        as: card
        columns: 1
        gap: 4
        draw:
          - {use: example_choice, box: [0, 0, h - 2.8, h], with: {marked: 11 if index else 0}}
          - {use: deck_card, box: [h + 1, h / 2 - 9, 16, 18], with: {card: card}, when: card}
          - {use: task_cell, box: [h + 4, h / 2 - 5, 10, 10], with: {cell: "'RB'[index]"}, when: not card}
          - {use: token, box: [w - 10, h / 2 - 5, 10, 10], with: {cell: "'R'"}, when: index == 0}

clock_example:  # with: example (none for the fixed one), cells, alone (one human, or else two)
  - let:
      delivered: "'................G........'"
      sharp: "'M18 82Q18 20 50 50Q82 80 82 18 M28 16L28 17'"
      metal: "'M50 12L82 50L50 88 M50 50L18 28 M22 76L22 77'"
      wording: example.wording if example else 'example'
    group:
      - use: plate
      - {use: deck_table, box: [6, 5, 60, h - 10], with: {marks: delivered, cards: example.cards}, when: example}
      - {use: example_table, box: [6, 5, 60, h - 10], with: {marks: delivered}, when: not example}
      - {use: example_task, box: [72, 4.5, 34, 34], with: {cells: cells}}
      - {use: deck_writing, box: [112, 5, 38, 29], with: {symbols: example.writing}, when: example}
      - use: example_writing
        when: not example
        box: [112, 5, 38, 25]
        with:
          words:
            - {symbol: sharp, word: "'example_sharp'", negated: false}
            - {symbol: metal, word: "'example_metal'", negated: false}
      - each: 9
        columns: 3
        gap: 1.6
        box: [w - 32, 5, 26, 26]
        draw:
          - {use: token, with: {cell: "'R'"}, when: index < 7}
          - {ellipse: [0, 0, w, h], stroke: faint, dash: [0.6, 0.9], when: index >= 7}
      - {say: example_clock, box: [w - 35, 32.5, 32, 5], style: caption, italic: true}
      - {flow: ["{wording}_few"], style: compact, box: [72, 40.5, w - 78, h - 41.5], when: alone}
      - {flow: ["{'named' if example and wording != 'unnamed_example' else 'unnamed'}_example_two"], style: compact, box: [72, 40.5, w - 78, h - 41.5], when: not alone}

score_scale:  # with: title
  - {say: "{title}", box: [0, 0, w, 7], style: body_h1}
  - each: ["'0–3'", "'4–5'", "'6–7'", "'8+'"]
    as: score
    columns: 4
    gap: 3
    box: [0, 9.5, w, h - 9.5]
    draw:
      - use: plate
      - {text: "{score}", box: [2, h / 2 - 8.5, w - 4, 10], style: object_name, size: 22, colour: terracotta}
      - {say: "score_{index + 1}", box: [2, h / 2 + 1.2, w - 4, 7], style: word}

reveal_figure:  # a seat from above, as a choice board is marked and as it is revealed
  - use: plate
  - mirror: false
    group:
      - {path: M20 10L75 50L20 90, box: [w / 2 - 2.5, h - 13.5, 5, 5], stroke: terracotta, width: 0.8}
      - each: 2
        columns: 2
        gap: 4
        box: [2, 0, w - 4, h]
        draw:
          - {line: [w / 2 - 13.5, h - 2, w / 2 - 13.5, h - 19.5, w / 2 + 13.5, h - 19.5, w / 2 + 13.5, h - 2], stroke: lapis, width: 1.1}
          - {rect: [w / 2 - 11.5, h - 18, 23, 16], radius: 0.6, fill: linen, stroke: gold, width: 0.4}
          - {say: notes_title, box: [w / 2 - 11, h - 17, 22, 14], style: caption, size: 10, leading: 1, italic: true, when: index}
          - {use: example_choice, box: [w / 2 - 5, 1.4 if index else h - 16, 10, 12], rotate: 180, with: {marked: 11}}
      - {say: choices_title, box: [2, 3, w / 2 - 4, 6], style: caption, size: 10, italic: true}
      - {line: [w / 4, 9, w / 4, h - 16], stroke: ink, width: 0.25}
      - {line: [w / 2 - 1, 6.5, w * 0.75 - 6, 6.5], stroke: ink, width: 0.25}

exact_figure:  # with: cells, marked. A wish on the task card, and on the wish board
  - let: {side: "min(33, h - 5)"}
    mirror: false
    box: [w / 2 - side - 6, (h - side - 5) / 2, 2 * side + 12, side + 5]
    group:
      - {use: example_task, box: [0, 0, side, side], with: {cells: cells}}
      - {path: M20 10L75 50L20 90, box: [w / 2 - 2.5, side / 2 - 2.5, 5, 5], stroke: terracotta, width: 0.8}
      - {use: example_choice, box: [w - side + 1.4, 0, side - 2.8, side], with: {marked: marked}}
      - {say: wish_board_title, box: [w - side - 3, side + 0.5, side + 6, 4.5], style: caption, italic: true}

counts_table:  # with: rows (players, and the cells and counts of each side), first (1 leaves out A)
  - let: {name: 23, letters: "'B' if first else 'AB'"}
    group:
      - {rect: [0, 0, w, h], radius: 1.6, fill: linen}
      - {say: rulebook_cells, box: [2, 0.8, w - 4, 5.2], style: word, size: 11, colour: lapis}
      - each: letters
        as: letter
        columns: len(letters)
        box: [name, 6, w - name, 5]
        draw:
          - {say: rulebook_side, let: {side: letter}, style: word, size: 10, colour: terracotta}
      - each: rows
        as: row
        columns: 1
        box: [0, 11.5, w, h - 11.5]
        draw:
          - {line: [1.5, 0, w - 1.5, 0], stroke: sand, width: 0.25}
          - {say: rulebook_players, let: {players: row.players}, box: [2, 0.3, name - 3, h - 0.6], style: word, size: 10, align: left}
          - each: len(letters)
            columns: len(letters)
            box: [name, 0, w - name, h]
            draw:
              - {line: [0, 0.8, 0, h - 0.8], stroke: sand, width: 0.25}
              - {text: –, style: caption, colour: faint, when: "not row.sides[first + index]"}
              - let: {counts: "row.sides[first + index]"}
                each: counts
                as: entry
                when: "row.sides[first + index]"
                columns: len(counts)
                box: [w / 2 - 11 if len(counts) < 3 else 1, h / 2 - 2, 23 if len(counts) < 3 else w - 1.5, 4]
                draw:
                  - {use: task_cell, box: [0.3, 0.1, 3.8, 3.8], with: {cell: entry.cell}}
                  - {text: "{entry.count}", box: [4.8, -0.4, w - 4.8, 4.8], style: word, size: 11, align: left}

goal_scale:  # with: example. The delivered cards that win on each side
  - {say: rulebook_to_win, box: [0, 0, w, 5.5], style: body, size: 12, italic: true, align: left}
  - each: [{name: "'A'", cards: [0, 8, 10], x: 0}, {name: "'B'", cards: [2, 9, 11, 17, 19], x: w * 0.41}]
    as: side
    draw:
      - box: [side.x, 6.5, w * 0.59 if index else w * 0.41 - 3, h - 6.5]
        group:
          - use: plate
          - {text: "{side.name}", box: [3, 0, 12, h], style: title, size: 28, colour: terracotta}
          - each: side.cards
            as: cell
            columns: len(side.cards)
            box: [17, 3, w - 21, h - 6]
            let: {colour: "'RB'[index]"}
            draw:
              - {rect: [0.5, 0, w - 3, h - 1], radius: 1.2, fill: linen, stroke: lapis, width: 0.3}
              - {use: deck_card, box: [1.7, 1, w - 5.4, h - 6], with: {card: "example.cards[cell]"}, when: "example and example.cards[cell]"}
              - {use: token, box: [w - 8.5, h - 7.5, 8, 8], with: {cell: colour}}

# The fixed examples, for packs that have changed their texts; and parts of all examples

example_table:  # with: marks, a letter a card: t turned, R or G a token, . neither
  - {rect: [0, 0, w, 1.4], radius: 0.7, fill: yellow}
  - {rect: [0, h - 1.4, w, 1.4], radius: 0.7, fill: blue}
  - each: [
      "'elephant'", "'grapes'", "'key'", "'fire'", "'fish'",
      "'axe'", "'owl'", "'basket'", "'moon'", "'crocodile'",
      "'honey'", "'horse'", "'gem'", "'chair'", "'bee'",
      "'palm'", "'dagger'", "'egg'", "'butterfly'", "'papyrus'",
      "'sun'", "'cat'", "'vase'", "'bow'", "'watermelon'"]
    as: thing
    mirror: false
    box: [0, 2.4, w, h - 4.8]
    columns: 5
    draw:
      - rotate: 90 if marks[index] == 't' else 0
        group:
          - rect: [w / 2 - h * 0.34, h * 0.04, h * 0.68, h * 0.92]
            radius: 0.8
            fill: linen
            stroke: terracotta if marks[index] == 't' else lapis
            width: 0.7 if marks[index] == 't' else 0.3
          - {picture: "first-contact/art/{thing}.svg", box: [w / 2 - h * 0.27, 0, h * 0.54, h], keyline: keyline}
      - use: token
        when: marks[index] != '.' and marks[index] != 't'
        box: [w * 0.56, h * 0.52, h * 0.46, h * 0.46]
        with: {cell: "marks[index]"}

example_task:  # with: cells
  - {use: hatch, with: {cut: w * 0.06, fill: hull, stroke: none if rich else violet}}
  - {use: task_grid, inset: w * 0.07, with: {cells: cells}}

example_choice:  # with: marked; seen from the aliens' seats, like the table
  - {rect: [0, 0, w, h], fill: linen}
  - {rect: [0, 0, w, 1.4], fill: yellow}
  - {rect: [0, h - 1.4, w, 1.4], fill: blue}
  - each: 25
    mirror: false
    columns: 5
    box: [0, 1.4, w, h - 2.8]
    draw:
      - {rect: [0, 0, w, h], stroke: faint, width: 0.15}
      - {when: index == marked, path: M22 22L78 78 M78 22L22 78, stroke: ink, width: 0.6}

example_writing:  # with: words, each {symbol, word, negated}
  - {use: hatch, box: [0, 0, w, h - 6], with: {cut: 2, fill: panel, stroke: violet}}
  - each: words
    as: entry
    columns: len(words)
    box: [1.5, 0, w - 3, h]
    draw:
      - {path: "{entry.symbol}", box: [1.5, 4.5, w - 3, h - 13], stroke: space, width: 0.9}
      - {line: [w / 2 - 5.5, 3.4, w / 2 + 5.5, 3.4], stroke: space, width: 0.9, when: entry.negated}
      - {say: "{entry.word}", box: [0, h - 5.5, w, 5], style: caption, italic: true}

example_step:  # with: number
  - {ellipse: [0, 0, w, h], fill: edge, stroke: none if rich else lapis}
  - {text: "{number}", style: caption, bold: true, size: 11, colour: on_edge}

example_round:
  - let:
      third: (w - 24) / 3
      flying: "'M22 14L22 52Q22 86 56 86L80 86 M52 24A16 16 0 1 1 52 56'"
      alive: "'M25 88L25 30Q25 12 45 14Q66 18 50 44 M76 70L76 71'"
      big: "'M78 14L22 50L78 86 M62 50L90 50'"
    group:
      - use: plate
      - each: 3
        columns: 3
        gap: 6
        box: [6, 0, w - 12, h]
        draw:
          - {use: example_step, box: [0, 59.5, 6, 6], with: {number: index + 1}}
          - {flow: ["example_round_{index + 1}"], style: compact, size: 11, box: [7.5, 60, w - 7.5, h - 62]}
      - {use: example_table, box: [6, 4, third, 53], with: {marks: "'......t.......t...t......'"}}
      - box: [12 + third, 4, third, 53]
        group:
          - use: example_writing
            box: [w / 2 - 10, 0, 20, 25]
            with: {words: [{symbol: flying, word: "'example_flying'", negated: false}]}
          - use: example_writing
            box: [0, 28, w, 25]
            with:
              words:
                - {symbol: alive, word: "'example_alive'", negated: false}
                - {symbol: big, word: "'example_big'", negated: false}
                - {symbol: flying, word: "'example_not_flying'", negated: true}
      - box: [18 + 2 * third, 4, third, 53]
        each: [{cell: 0, art: "'elephant'", hit: true}, {cell: 11, art: "'horse'", hit: false}]
        as: guess
        columns: 1
        gap: 4
        draw:
          - {use: example_choice, box: [0, 0, h - 2.8, h], with: {marked: guess.cell}}
          - {picture: "first-contact/art/{guess.art}.svg", box: [h + 1, 0, 16, h], keyline: keyline}
          - {use: token, box: [w - 10, h / 2 - 5, 10, 10], with: {cell: "'R'"}, when: guess.hit}

dealt_table:  # with: objects, cells (none for the sheet that everyone sees)
  - {rect: [0, 0, w, 6], radius: 1.6, fill: yellow if rich else white, stroke: yellow, width: 0.5}
  - {say: example_egyptians, box: [0, 0, w, 6], style: label, colour: ink}
  - {rect: [0, h - 6, w, 6], radius: 1.6, fill: blue if rich else white, stroke: blue, width: 0.5}
  - {say: example_aliens, box: [0, h - 6, w, 6], style: label, colour: white if rich else blue}
  - each: objects
    as: object
    mirror: false
    columns: 5
    gap: 2
    box: [0, 8, w, h - 16]
    draw:
      - let:
          cell: cells[index] if cells else '.'
          colours: {R: red, B: blue, G: green, X: black, .: gold}
          extra: 2 if object.second_name else 0
          foot: (7 if cells else 11.5) + extra
        group:
          - {rect: [0, 0, w, h], radius: 2, fill: linen, stroke: "colours[cell]", width: 0.3 if cell == '.' else 0.9}
          - {picture: "{object.art}", box: [3, 2, w - 6, h - foot - 2.5], keyline: keyline}
          - {use: word_label, box: [1.5, h - foot, w - 3, 6 + extra], with: {word: object, colour: lapis}}
          - {say: deal_other, box: [1, h - 5.8, w - 2, 5.2], style: caption, size: 7.5, leading: 1, colour: faint, when: not cells and object.other}
          - {use: task_cell, box: [1.3, 1.3, 7, 7], with: {cell: cell}, when: cell != '.'}
