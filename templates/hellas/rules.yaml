size: [page.width, page.height]
mirror: true
faces:
  cover:
    let: {art: h * 0.41, middle: h - art - 54}
    draw:
      - box: [0, 0, w, art]
        group:
          - {rect: [0, 0, w, h], fill: clay if rich else white}
          - each: [0, h - 10]
            as: y
            draw:
              - {rect: [0, y, w, 10], fill: glaze}
              - {use: meander, box: [2, y + 1.8, w - 4, 6.4], with: {colour: clay}}
          - {text: "{pack.name}", box: [10, 12, w - 20, 28], style: title, size: 66}
          - each: ["'greek-dark'", "'ship-dark'", "'greek-dark'"]
            as: emblem
            columns: 3
            box: [w * 0.18, 41, w * 0.64, h - 62]
            draw:
              - {picture: "art/{emblem}.svg"}
          - {say: cover_line, box: [10, h - 19, w - 20, 7], style: label, size: 11}
      - box: [0, art + 7, 62, middle]
        group:
          - {rect: [0, 0, w, h], fill: cream, stroke: none if rich else clay}
          - {say: cover_contents, box: [5, 4, w - 10, 7], style: body_h1}
          - each: contents
            as: entry
            rows: max(5, len(contents))
            columns: 1
            box: [4, 12.5, w - 8, 45]
            draw:
              - {text: "{entry.count}", box: [0, 0, 10, h], bold: true, size: 13, align: right, when: not count_follows_name}
              - {say: cover_entry, let: {count: entry.count, name: "''"}, box: [w - 14, 0, 13, h], bold: true, size: 11, align: right, when: count_follows_name}
              - {say: "contents_{entry.id}", let: {count: entry.count}, box: [1 if count_follows_name else 13, 0, w - 13, h], leading: 1}
          - {flow: [cover_house_cards], box: [5, 61, w - 10, h - 64]}
      - {flow: [cover_steps, "cover_{layout}_{flip if layout == 'duplex' else 'any'}", cover_assembly, "{'cover_examples' if has_examples else none}"], box: [69, art + 8, w - 69, middle - 1]}
      - {use: ruler, box: [0.5, h - 42, 100, 9], mirror: false}
      - {say: cover_ruler, box: [0, h - 33.4, 104, 5], style: caption, align: left}
      - {say: cover_seed, box: [w - 72, h - 43, 72, 9], style: title, size: 15, align: right}
      - {say: cover_seed_hint, box: [w - 76, h - 33.4, 76, 5], style: caption, size: 8, align: right}
      - {line: [0, h - 26, w, h - 26], stroke: clay, width: 0.3}
      - {flow: [cover_credits], style: small, box: [0, h - 24.5, w, 17]}
      - each: pack.credits
        as: credit
        columns: len(pack.credits)
        gap: 3
        box: [0, h - 6.5, w, 6.5]
        draw:
          - {text: "{credit}", style: small, valign: top}
  quick:
    draw:
      - {use: page_head, with: {title: pack.name, note: "'quick_title'"}}
      - {markdown: "{rules}", columns: 3, gap: 6, box: [0, 27, w, h - 34]}
      - {use: meander, box: [0, h - 4, w, 4], with: {colour: clay}}
  # The sheet of examples. Without these two faces, the kit has none.
  voyages:
    let: {u: (h - 32) / 240}
    draw:
      - {use: page_head, with: {title: pack.name, note: "'diagram_voyages_title'"}}
      - {say: diagram_setup, box: [0, 25, w, 8 * u], style: body_h1, valign: middle}
      - box: [0, 25 + 8.5 * u, w, 68 * u]
        let: {s: "min(w / 190, u)"}
        group:
          - {use: diagram_ground}
          - {use: diagram_map, box: [42 * s, 3, w - 77 * s, h - 6], with: {map: diagrams.setup}}
          - box: [4 * s, h / 2 - 30 * s, 42 * s, 60 * s]
            group:
              - each: gods
                as: god
                columns: 3
                gap: 1.6 * s
                box: [0, 3 * s, w, 18 * s]
                draw:
                  - {each: [2, 1, 0], draw: [{use: god_back, box: [item * 0.35, item * 0.45, w - 0.7, h - 0.9], with: {god: god}}]}
              - {use: callout, box: [w / 2 - 2.6, 21.5 * s, 5.2, 5.2], with: {number: 1}}
              - {each: [3, 2, 1, 0], draw: [{picture: "{tile_back}", box: [2 * s + item * 0.3, 31 * s + item * 0.6, 31 * s, 27 * s]}]}
              - {use: callout, box: [0, 53 * s, 5.2, 5.2], with: {number: 5}}
          - each: ["'light'", "'dark'"]
            as: player
            columns: 1
            gap: 6 * s
            box: [w - 31 * s, h / 2 - 31 * s, 28 * s, 62 * s]
            draw:
              - {say: "diagram_{player}", box: [0, 0, w, 4.5 * s], style: label, min_size: 5}
              - each: gods
                as: god
                draw:
                  - {use: god_back, box: [w / 2 + (index - 1) * 7.5 * s - 4.5 * s, (6 if index == 1 else 7) * s, 9 * s, 12.6 * s], rotate: (index - 1) * 12, with: {god: god}}
              - each: [{kind: "'greek'", count: 13}, {kind: "'ship'", count: 8}]
                columns: 2
                box: [1.5 * s, 22 * s, w - 1.5 * s, 5.5 * s]
                draw:
                  - {picture: "{tokens[player][item.kind]}", box: [0, 0, h, h]}
                  - {text: "×{item.count}", box: [h + 0.6, 0, w - h - 0.6, h], style: caption, bold: true, size: 10, min_size: 5, align: left}
          - {use: callout, box: [w - 37.5 * s, h / 2 - 24 * s, 5.2, 5.2], with: {number: 6}}
      - {use: diagram_notes, box: [0, 25 + 79.5 * u, w, 33 * u], with: {name: "'setup'", count: 6, columns: 3}}
      - each: [{name: "'voyage'", fits: true, notes: 4}, {name: "'misfit'", fits: false, notes: 2}]
        columns: 2
        gap: 6
        box: [0, 25 + 114 * u, w, 126 * u]
        draw:
          - {say: "diagram_{item.name}", box: [0, 0, w, 8 * u], style: body_h1, valign: middle}
          - {use: diagram_ground, box: [0, 8.5 * u, w, 68 * u]}
          - {use: diagram_map, box: [2.5, 8.5 * u + 2.5, w - 5, 68 * u - 5], with: {map: "diagrams[item.name]"}}
          - {use: verdict, box: [3, 8.5 * u + 3, 9 * u, 9 * u], with: {fits: item.fits}}
          - {use: diagram_notes, box: [0, 79.5 * u, w, item.notes * 11.6 * u], with: {name: item.name, count: item.notes, columns: 1}}
          - {flow: [diagram_misfit_then], box: [0, 104 * u, w, 22 * u], size: 10.5, min_size: 6, leading: 1.1, when: not item.fits}
      - {use: meander, box: [0, h - 4, w, 4], with: {colour: clay}}
  attacks:
    let: {u: (h - 32) / 240}
    draw:
      - {use: page_head, with: {title: pack.name, note: "'diagram_attacks_title'"}}
      - each: [{name: "'land'", top: 0, high: 73}, {name: "'water'", top: 108, high: 92}]
        as: part
        draw:
          - box: [0, 25 + part.top * u, w, (part.high + 33) * u]
            let: {attack: "diagrams[part.name]", side: w * 0.415}
            group:
              - {say: "diagram_{part.name}", box: [0, 0, w, 8 * u], style: body_h1, valign: middle}
              - box: [0, 8.5 * u, w, part.high * u]
                group:
                  - {use: diagram_ground}
                  - each: [{stage: "'before'", x: 3}, {stage: "'after'", x: w - side - 1}]
                    draw:
                      - box: [item.x, 3, side - 2, h - 6]
                        mirror: false
                        group:
                          - {use: diagram_map, with: {map: "attack[item.stage]"}}
                          - {say: "diagram_{item.stage}", box: [w * 0.58, 2, w * 0.36, 6], style: label, size: 10, min_size: 5}
                  - box: [w / 2 - 12, h / 2 - 22, 24, 44]
                    group:
                      - {use: callout, box: [w / 2 - 2.6, 0, 5.2, 5.2], with: {number: 2}}
                      - each: [{player: "'light'", count: attack.attackers, y: 8}, {player: "'dark'", count: attack.defenders, y: 24.5}]
                        as: force
                        draw:
                          - each: force.count
                            columns: force.count
                            box: [w / 2 - force.count * 3.6, force.y, force.count * 7.2, 6.5]
                            draw:
                              - {picture: "{tokens[force.player].greek}"}
                      - {text: "{attack.attackers} {'=' if attack.attackers == attack.defenders else '>'} {attack.defenders}", box: [0, 15, w, 9], style: caption, bold: true, size: 18}
                      - {line: [4, 38, 14, 38, 14, 35.5, 20.5, 39.5, 14, 43.5, 14, 41, 4, 41], fill: clay}
              - {use: diagram_notes, box: [0, (part.high + 11.5) * u, w, 21.5 * u], with: {name: part.name, count: 3, columns: 3}}
      - {say: diagram_footnote, box: [0, h - 12, w, 6.5], style: caption, italic: true, min_size: 6, colour: faint}
      - {use: meander, box: [0, h - 4, w, 4], with: {colour: clay}}
