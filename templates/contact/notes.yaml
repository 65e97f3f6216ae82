size: [128, 190]
background: edge
faces:
  notes:
    let:
      columns: max(3, ceil(sqrt(len(words))))
      rows: ceil(len(words) / columns)
      spare: min(20, (h - 34) / (rows + 1))
    draw:
      - use: egyptian_frame
      - {say: notes_title, box: [7, 5.5, 52, 10], style: title, size: 17, align: left}
      - {picture: art/winged-sun.svg, box: [w - 66, 6, 44, 9], when: rich}
      - {say: "notes_{side}", box: [w - 22, 6, 15, 9], style: label, align: right}
      - each: words
        as: word
        columns: columns
        gap: 1
        box: [6, 17, w - 12, h - 29.5 - spare]
        draw:
          - {rect: [0, 0, w, h], radius: 1.4, fill: linen, stroke: gold if rich else faint, width: 0.25}
          - {line: [1.5, h - 6, w - 1.5, h - 6], stroke: sand, width: 0.25}
          - {text: "{word.name}", box: [0.7, h - 5.8, w - 1.4, 5.4], style: word, colour: lapis}
      - {say: notes_unknown, box: [w / 2 - 24, h - 11.7 - spare, 48, 5], style: label, colour: terracotta}
      - {use: block_border, box: [6, h - 10 - spare, w / 2 - 31, 1.6]}
      - {use: block_border, box: [w / 2 + 25, h - 10 - spare, w / 2 - 31, 1.6]}
      - each: columns
        columns: columns
        gap: 1
        box: [6, h - 6 - spare, w - 12, spare]
        draw:
          - {rect: [0, 0, w, h], radius: 1.4, fill: linen, stroke: terracotta, width: 0.25, dash: [1, 1]}
