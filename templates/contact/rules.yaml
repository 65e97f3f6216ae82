size: [page.width, page.height]
let:
  clock: table and table.aliens == 1  # a kit for 2 or 3 players
  alone: table and table.egyptians == 1
  colour_count: table.aliens if table else 3
  human_count: table.egyptians if table else 4
  players: table.players if table else none
  audience: "'rulebook_players' if table else 'many_players'"
  legend: "'GX' if clock else 'RBG' if not table or table.aliens == 3 else 'RB'"
  blank: "'.........................'"
  side_a: "'R.B.G.G.RBRB.G.GR.B.B.G.G' if len(legend) == 3 else 'R.B.....RBRB....R.B.B....'"
  side_b: "'G..G.XG..G..GX..G.G.GX..G' if clock else 'GRBGBXGRBGRBGXRBGRGBGXBRG'"
mirror: true
faces:
  cover:
    let: {art: "min(w / 2, h * 0.345)", middle: h - art - 54}
    draw:
      - when: cover_art
        group:
          - {picture: "{cover_art}", box: [0, 0, w, art], cover: true}
          - box: [w * 0.17, art - 28, w * 0.66, 24]
            group:
              - use: title_plate
              - {text: "{pack.name}", box: [5, 2.2, w - 10, 14], style: title, size: 32}
              - {say: cover_line, box: [5, 16.2, w - 10, 5], style: label, size: 9}
      - when: rich and not cover_art
        mirror: false
        group:
          - {picture: art/cover.svg, box: [0, 0, w, art], cover: true}
          - {text: "{pack.name}", box: [8, art * 0.07, w * 0.58, art * 0.24], style: title, size: 40, colour: on_edge}
          - {say: cover_line, box: [8, art * 0.31, w * 0.58, 6], style: label, size: 10.5, colour: on_cover}
      - when: not rich and not cover_art
        group:
          - {use: egyptian_frame, box: [-3, -3, w + 6, art + 3]}
          - {picture: art/saucer.svg, box: [w / 2 - 16, art / 2 - 36, 32, 32]}
          - {text: "{pack.name}", box: [10, art / 2 - 5, w - 20, 19], style: title, size: 44}
          - {say: cover_line, box: [10, art / 2 + 14, w - 20, 6], style: label, size: 10.5}
          - {use: lotus_frieze, box: [6, art - 14, w - 12, 7]}
      - {use: block_border, box: [0, art, w, 2.6], when: rich}
      - box: [0, art + 7, 62, middle]
        group:
          - use: plate
          - {say: cover_contents, box: [5, 4, w - 10, 7], style: compact_h1}
          - each: contents
            as: entry
            rows: max(9, len(contents))
            columns: 1
            box: [4, 12.5, w - 8, h - 52]
            draw:
              - {line: [1, 0, w - 1, 0], stroke: sand, width: 0.25}
              - {text: "{entry.count}", box: [0, 0, 10, h], style: word, size: 13, colour: terracotta, align: right, when: not count_follows_name}
              - {say: cover_entry, let: {count: entry.count, name: "''"}, box: [w - 14, 0, 13, h], style: word, size: 11, colour: terracotta, align: right, when: count_follows_name}
              - {say: "contents_{entry.id}", let: {count: entry.count}, box: [1 if count_follows_name else 13, 0, w - 13, h], style: body, min_size: 7, leading: 1}
          - {flow: [cover_extras], style: compact, box: [5, h - 36, w - 10, 33]}
      - {flow: [cover_steps, "cover_{layout}_{flip if layout == 'duplex' else 'any'}", cover_assembly], style: compact, box: [69, art + 8, w - 69, middle - 1]}
      - box: [0, h - 43, w, 15]
        group:
          - {use: ruler, box: [0.5, 1, 100, 9], mirror: false}
          - {say: cover_ruler, box: [0, 9.6, 104, 5], style: caption, align: left}
          - {use: cartouche, box: [w - 72, 0, 72, 10]}
          - {say: cover_seed, box: [w - 69, 0.8, 65, 8.4], style: object_name, size: 15}
          - {say: cover_seed_hint, box: [w - 76, 10.6, 76, 4], style: caption, size: 8, align: right}
      - {line: [0, h - 26, w, h - 26], stroke: gold, width: 0.3}
      - {flow: [cover_credits], style: small, box: [0, h - 24.5, w, 18.5 if pack.credits else 24]}
      - each: pack.credits
        as: credit
        columns: len(pack.credits)
        gap: 3
        box: [0, h - 5.8, w, 5.8]
        draw:
          - {text: "{credit}", style: small, leading: 1.1, valign: top}

  setup:
    let:
      example: examples.few if clock else examples.setup
      cells: side_b if clock else side_a
      idea: max(51, min(58, h * 0.205))
    draw:
      - {use: page_head, with: {title: "'setup_title'", note: audience, players: players}}
      - {flow: [rules_idea], columns: 2, gap: 8, box: [0, 26, w, idea]}
      - box: [0, idea + 29, w, 80]
        group:
          - use: plate
          - {say: "{'rulebook_human_seat' if alone else 'example_egyptians'}", box: [6, 2.5, 68, 5], style: label}
          - {use: deck_table, box: [6, 8, 68, 64], with: {marks: blank, cards: example.cards}, when: example}
          - {use: example_table, box: [6, 8, 68, 64], with: {marks: blank}, when: not example}
          - {say: "{'rulebook_alien_seat' if clock else 'example_aliens'}", box: [6, 72.5, 68, 5], style: label}
          - {use: example_task, box: [82, 6, 42, 42], with: {cells: cells}}
          - each: legend
            as: cell
            columns: 1
            rows: 4
            gap: 2.6
            box: [131, 7 + (4 - len(legend)) * 5.3, w - 136, 40]
            draw:
              - {use: task_cell, box: [0, 0, h, h], with: {cell: cell}}
              - {say: "cell_{cell}", box: [h + 2.5, 0, w - h - 2.5, h], style: compact, when: cell != 'X'}
              - {say: rulebook_black_cell, box: [h + 2.5, 0, w - h - 2.5, h], style: compact, when: cell == 'X'}
          - {flow: ["{example.wording if example else 'example'}_setup"], style: compact, box: [82, 51, w - 88, 27], when: not clock}
          - {flow: [rulebook_map], style: compact, box: [82, 51, w - 88, 27], when: clock}
      - flow:
          - "{'rulebook_table' if table else 'rulebook_teams'}"
          - rulebook_objects
          - "{'rulebook_alien' if clock else 'rulebook_aliens'}"
          - rulebook_humans
          - "{'rulebook_first_player' if not alone else none}"
          - "{'rulebook_blank' if not table else none}"
          - rulebook_before
          - "{'rulebook_exact_kit' if exact_wish else none}"
        columns: 2
        gap: 8
        box: [0, idea + 113, w, h - idea - 120]
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 2}}

  round:
    draw:
      - {use: page_head, with: {title: "'round_title'", note: audience, players: players}}
      - flow:
          - rulebook_ask
          - rulebook_notes
          - "{'rulebook_order_two' if legend == 'RB' else 'rulebook_order'}"
          - rulebook_wish
          - "{'rulebook_exact_kit' if exact_wish else none}"
        columns: 2
        gap: 8
        box: [0, 26, w, h - 160]
      - box: [0, h - 132, w, 34]
        group:
          - {use: reveal_figure, box: [0, 0, 67, h]}
          - {flow: [rulebook_reveal], size: 12, valign: middle, box: [71, -1, w - 71, h + 2]}
      - {say: rulebook_view, box: [0, h - 96, w, 6.5], style: body, size: 12, italic: true, align: left}
      - {use: deck_round, box: [0, h - 89, w, 82], with: {example: examples.round}, when: examples.round}
      - {use: example_round, box: [0, h - 89, w, 82], when: not examples.round}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 3}}

  clock_round:  # in the place of round, at a table of 2 or 3
    draw:
      - {use: page_head, with: {title: "'round_title'", note: audience, players: players}}
      - flow:
          - rulebook_clock
          - rulebook_clock_ask
          - rulebook_notes
          - rulebook_clock_wish
          - "{'rulebook_one_human' if alone else 'rulebook_two_humans'}"
          - "{'rulebook_exact_kit' if exact_wish else none}"
        columns: 2
        gap: 8
        box: [0, 26, w, h - 137]
      - box: [0, h - 109, w, 34]
        group:
          - {use: reveal_figure, box: [0, 0, 67, h]}
          - {flow: [rulebook_reveal], size: 12, valign: middle, box: [71, -1, w - 71, h + 2]}
      - {use: clock_example, box: [0, h - 72, w, 65], with: {example: examples.few, cells: side_b, alone: alone}}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 3}}

  ending:
    let:
      u: (h - 26) / 251  # shares out the paper's height
      end: 33 if clock and alone else 50 if clock else 40
      panel: 158 if clock and alone else 167 if clock else 156
    draw:
      - {use: page_head, with: {title: "'ending_title'", note: audience, players: players}}
      - flow:
          - "{'rulebook_clock_end' if clock else 'rulebook_end'}"
          - "{'rulebook_three' if clock and not alone else none}"
          - "{'rulebook_tie' if not alone else none}"
        box: [0, 26, w, end * u - (2 if clock else 0)]
      - box: [0, 26 + (end + 1) * u, w, 30 * u]
        group:
          - {use: score_scale, with: {title: "'score_title' if alone else 'rulebook_result'"}, when: clock}
          - {use: goal_scale, with: {example: examples.setup}, when: not clock}
      - {flow: [rulebook_talk, rulebook_options], columns: 2, gap: 8, valign: middle, box: [0, 26 + (end + 33) * u, w, (panel - end - 34.5) * u]}
      - box: [0, 26 + panel * u, w, (251 - panel) * u - 7]
        group:
          - use: plate
          - {flow: [rulebook_exact, "{'rulebook_exact_tables' if not table or players > 4 else none}"], valign: middle, box: [6, 4, w - 94, h - 8]}
          - box: [w - 83, 5, 77, h - 10]
            let: {note: 20 if exact_options else 0, rows: (7 if table else 9.5) * len(exact_counts) + (11.5 if exact_counts else 0)}
            group:
              - {use: exact_figure, box: [0, 0, w, h - rows - note - 2], with: {cells: side_b if clock else side_a, marked: 16}, when: table}
              - use: counts_table
                when: exact_counts
                box: [0, "max(0, h - note - rows - 1)", w, "min(rows, h - note - 1)"]
                with: {rows: exact_counts, first: 1 if clock else 0}
              - when: note
                group:
                  - {say: rulebook_exact_counts, box: [0, h - 19.5, w, 14], style: caption, size: 10, align: left}
                  - {text: "{exact_options}", box: [0, h - 5, w, 5], style: word, size: 10.5, tracking: 0.03, colour: lapis, align: left, mirror: false}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 4}}

  few:  # the 2-3 player game in a whole kit
    draw:
      - {use: page_head, with: {title: "'few_title'", note: "'few_players'"}}
      - flow:
          - rulebook_changes
          - rulebook_alien
          - rulebook_changed_round
          - rulebook_with_one
          - rulebook_one_human
          - rulebook_with_two
          - rulebook_two_humans
          - rulebook_spare
          - rulebook_clock
          - rulebook_clock_end
          - rulebook_three
        columns: 2
        gap: 8
        box: [0, 26, w, h - 129]
      - {use: score_scale, box: [0, h - 102, w, 27], with: {title: "'rulebook_result'"}}
      - {use: clock_example, box: [0, h - 72, w, 65], with: {example: examples.few, cells: side_b, alone: true}}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 5}}

  quick:
    draw:
      - {use: page_head, with: {title: "'quick_title'", note: "'all_players'"}}
      - {flow: [quick_rules], style: compact, size: 12.5, columns: 3, gap: 6, box: [0, 25, w, h - 82]}
      - box: [0, h - 55, w, 48]
        group:
          - use: plate
          - {say: rulebook_reminders_title, box: [5, 2.5, w - 10, 7], style: compact_h1}
          - {flow: [rulebook_reminders], style: compact, columns: 2, gap: 8, box: [5, 10, w - 10, h - 11.5], valign: middle}
      - {use: lotus_frieze, box: [0, h - 4.5, w, 4.5]}
