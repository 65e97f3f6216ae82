size: [63, 88]
background: glaze
let:
  u: min((w - 6) / 57, (h - 6) / 82)
  colour: group.colour if group.colour else clay
faces:
  front:
    let:
      roomy: u > 0.85 and not card.second    # otherwise the text needs more of the card
      disc: (31.4 if roomy else 18 if card.second else 27) * u
      top: 8.2 + 8.6 * u
      emblem: min(9 * u, (w - disc) / 2 - 5)
      art: card.art if card.art else group.art
    draw:
      - {use: vase_frame, with: {colour: colour, ground: cream}}
      - {text: "{card.title}", box: [6, 8, w - 12, 8.4 * u], style: title, size: 15 * u}
      # A band with the god's emblem at both ends, where it shows in a fanned hand.
      - box: [3, top + disc / 2 - emblem / 2 - 1.5, w - 6, emblem + 3]
        group:
          - {rect: [0, 0, w, h], fill: colour if rich else none, stroke: colour, width: 0.3}
          - {picture: "{group.art}", box: [1.3, 1.5, emblem, emblem]}
          - {picture: "{group.art}", box: [w - 1.3 - emblem, 1.5, emblem, emblem]}
      - box: [w / 2 - disc / 2, top, disc, disc]
        group:
          - {use: medallion, with: {art: none if is_round(art) else art, colour: colour}}
          - {picture: "{art}", inset: w * 0.035 if rich else 0.25, when: is_round(art)}
      - box: [6, top + disc + 0.6, w - 12, h - top - disc - 9]
        let: {share: 0.55 if card.second else 1, head: 0.26 if roomy else 0.29}
        group:
          - {text: "{card.when}", box: [0, 0, w, h * share * head], style: caption, italic: true, size: "max(6, 9.5 * u)", leading: 1}
          - {line: [w * 0.3, h * share * (head + 0.025), w * 0.7, h * share * (head + 0.025)], stroke: colour, width: 0.3}
          - {markdown: "{card.text}", box: [0, h * share * (head + 0.05), w, h * share * (0.95 - head)], size: "max(6, 11 * u)", min_size: 6, leading: 1.12, align: centre, valign: middle}
          - when: card.second
            box: [0, h * 0.56, w, h * 0.44]
            group:
              - {text: "{card.second.when}", box: [0, 0, w, h * 0.3], style: caption, italic: true, size: 7.5, leading: 1, colour: faint}
              - {markdown: "{card.second.text}", box: [0, h * 0.3, w, h * 0.7], size: 8.5, min_size: 6, leading: 1.08, align: centre, colour: faint}
  back:
    let: {disc: 44 * u}
    draw:
      - {use: vase_frame, with: {colour: colour, ground: glaze}}
      - {use: medallion, box: [w / 2 - disc / 2, h * 0.42 - disc / 2, disc, disc], with: {art: group.art, colour: colour}}
      - {text: "{group.title}", box: [6, h * 0.42 + disc / 2 + 2 * u, w - 12, 10 * u], style: title, size: 22 * u, colour: on_glaze}
      - {text: "{group.text}", box: [6, h * 0.42 + disc / 2 + 12 * u, w - 12, "max(2.8, 4.5 * u)"], style: label, colour: colour if rich else ink}
