# The pages of release 0.1. They are printed in place of those in rules.yaml where a pack has
# reworded or translated their strings; see docs/translating.md.
size: [page.width, page.height]
let:
  blank: "'.........................'"
  side_a: "'R.B.G.G.RBRB.G.GR.B.B.G.G'"
  side_b: "'GRBGBXGRBGRBGXRBGRGBGXBRG'"
  sharp: "'M18 82Q18 20 50 50Q82 80 82 18 M28 16L28 17'"
  metal: "'M50 12L82 50L50 88 M50 50L18 28 M22 76L22 77'"
mirror: true
faces:
  setup:
    draw:
      - {use: page_head, with: {title: "'setup_title'", note: "'many_players'"}}
      - {flow: [rules_idea], columns: 2, gap: 8, box: [0, 26, w, 51]}
      - box: [0, 80, w, 88]
        group:
          - use: plate
          - {say: example_egyptians, box: [6, 2.5, 72, 5], style: label}
          - {use: deck_table, box: [6, 8, 72, 72], with: {marks: blank, cards: examples.setup.cards}, when: examples.setup}
          - {use: example_table, box: [6, 8, 72, 72], with: {marks: blank}, when: not examples.setup}
          - {say: example_aliens, box: [6, 80.5, 72, 5], style: label}
          - {use: example_task, box: [86, 8, 42, 42], with: {cells: side_a}}
          - each: "'RBGX'"
            as: cell
            columns: 1
            gap: 2.6
            box: [135, 9, w - 140, 40]
            draw:
              - {use: task_cell, box: [0, 0, h, h], with: {cell: cell}}
              - {say: "cell_{cell}", box: [h + 2.5, 0, w - h - 2.5, h], style: compact}
          - {flow: ["{example.wording if example else 'example'}_setup"], let: {example: examples.setup}, style: compact, box: [86, 54, w - 92, 31]}
      - {flow: [rules_setup], columns: 2, gap: 8, box: [0, 173, w, h - 180]}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 2}}

  round:
    draw:
      - {use: page_head, with: {title: "'round_title'", note: "'many_players'"}}
      - {flow: [rules_round], columns: 2, gap: 8, box: [0, 26, w, h - 172]}
      - {use: deck_round, box: [0, h - 144, w, 84], with: {example: examples.round}, when: examples.round}
      - {use: example_round, box: [0, h - 144, w, 84], when: not examples.round}
      - {flow: [rules_end], columns: 2, gap: 8, box: [0, h - 55, w, 47]}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 3}}

  few:
    draw:
      - {use: page_head, with: {title: "'few_title'", note: "'few_players'"}}
      - {flow: [rules_few], columns: 2, gap: 8, box: [0, 26, w, h - 158]}
      - box: [0, h - 129, w, 72]
        let: {example: examples.few, delivered: "'................G........'"}
        group:
          - use: plate
          - {use: deck_table, box: [6, 5, 60, 62], with: {marks: delivered, cards: example.cards}, when: example}
          - {use: example_table, box: [6, 5, 60, 62], with: {marks: delivered}, when: not example}
          - {use: example_task, box: [72, 5, 36, 36], with: {cells: side_b}}
          - {use: deck_writing, box: [112, 5, 38, 29], with: {symbols: example.writing}, when: example}
          - use: example_writing
            when: not example
            box: [114, 5, 38, 25]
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
          - {flow: ["{example.wording if example else 'example'}_few"], style: compact, box: [72, 44, w - 78, 26]}
      - {say: score_title, box: [0, h - 53, w, 7], style: body_h1}
      - each: ["'0–3'", "'4–5'", "'6–7'", "'8'"]
        as: score
        columns: 4
        gap: 3
        box: [0, h - 44.5, w, 21]
        draw:
          - use: plate
          - {text: "{score}", box: [2, 2, w - 4, 10], style: object_name, size: 22, colour: terracotta}
          - {say: "score_{index + 1}", box: [2, 12, w - 4, 7], style: word}
      - {flow: [rules_three], box: [0, h - 20, w, 13]}
      - {use: page_foot, box: [0, h - 4.5, w, 4.5], with: {folio: 4}}

  quick:
    draw:
      - {use: page_head, with: {title: "'quick_title'", note: "'all_players'"}}
      - {flow: [quick_rules], style: compact, size: 11.25, columns: 3, gap: 6, box: [0, 25, w, h - 115]}
      - {use: deck_round, box: [0, h - 87, w, 80], with: {example: examples.round}, when: examples.round}
      - {use: example_round, box: [0, h - 87, w, 80], when: not examples.round}
      - {use: lotus_frieze, box: [0, h - 4.5, w, 4.5]}

  exact:  # added to a kit whose task cards are made for that rule
    draw:
      - {use: page_head, with: {title: "'ending_title'", note: "'all_players'"}}
      - {flow: [rulebook_exact, rulebook_exact_tables, rulebook_exact_kit], box: [0, 26, w, h - 34]}
      - {use: lotus_frieze, box: [0, h - 4.5, w, 4.5]}
