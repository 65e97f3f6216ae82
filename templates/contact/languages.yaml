# The name takes the first cells of the grid, so any size from 80 to 280 mm works, either way up.
size: [194 if large_boards else 168, 128 if large_boards else 98]
background: alien_ground
faces:
  language:
    let:
      columns: max(3, ceil(sqrt((len(words) + 3) * (w - 8) / (h - 8)) - 0.2))
      across: (w - 7.2) / columns
      rows: ceil((len(words) + min(columns, ceil(55 / across))) / columns)
      down: (h - 7.2) / rows
      skipped: min(columns, rows * columns - len(words))
      label: min(6, down * 0.22) * (1.4 if words and words[0].second_name else 1)
    draw:
      - {use: hatch, inset: 3.4, with: {cut: 2.4, fill: violet, stroke: violet}, when: framed_aliens}
      - box: [4, 4, skipped * across - 0.8, down - 0.8]
        mirror: true
        group:
          - {use: hatch, inset: -0.5, with: {cut: 2.3, fill: hull, stroke: hull}, when: framed_aliens}
          - let: {pad: 1.2 if framed_aliens else 0, u: "min((w - 2 * pad) / 66, (h - pad) / 21)"}
            box: [pad, h / 2 - 10.5 * u + pad / 3, w - 2 * pad, 21 * u]
            group:
              - {picture: art/saucer.svg, box: [u, 0, 13 * u, 13 * u]}
              - {text: "{language.name}", box: [16 * u, 0, w - 17 * u, 9 * u], style: alien_title, size: 20 * u, min_size: 6, align: left}
              - {say: language_number, box: [16 * u, 9 * u, w - 17 * u, 4.5 * u], style: alien_label, size: "max(6, 8 * u)", align: left}
              - {use: negation, box: [5 * u, 14.8 * u, 5 * u, 5 * u], with: {colour: glow}, when: u > 0.7}
              - {say: negation_hint, box: [16 * u, 13.8 * u, w - 17 * u, 7 * u], style: caption, size: "max(6, 8.5 * u)", leading: 1, align: left, colour: on_hull, when: u > 0.7}
      - {use: hull_corners, inset: 3.5, with: {cut: 2.6, arm: 14}}
      - each: words
        as: word
        draw:
          - box: [4 + (index + skipped) % columns * across, 4 + (index + skipped) // columns * down, across - 0.8, down - 0.8]
            group:
              - {use: hatch, with: {cut: "min(2, w / 11)", fill: panel, stroke: panel if framed_aliens else mist}}
              - let: {size: "min(w - 2, h - label - 1.4)"}
                when: word.symbol and not word.art
                path: "{word.symbol}"
                box: [w / 2 - size / 2, (h - label - size) / 2 + 0.1, size, size]
                stroke: space
                width: size * 0.065
              - {use: word_label, box: [0.6, h - label - 0.5, w - 1.2, label], with: {word: word, colour: violet}, when: not word.art}
              - {use: pictured_word, when: word.art, with: {word: word, symbol: word.symbol, colour: violet, rule: none}}
  back:
    draw:
      - {use: alien_frame, inset: 4, with: {fill: alien_ground}}
      - {picture: art/saucer.svg, inset: "min(w, h) * 0.28"}
