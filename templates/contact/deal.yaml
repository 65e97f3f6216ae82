size: [page.width, page.height]
mirror: true
faces:
  layout:
    draw:
      - {use: page_head, with: {title: "'layout_title'", note: "'deal_public'"}}
      - {flow: [deal_layout_steps], style: compact, box: [0, 24, w, 12]}
      - {use: dealt_table, box: [0, 37, w, h - 45], with: {objects: objects, cells: none}}
      - {say: deal_table, box: [0, h - 6, w, 6], style: caption}
  wishes:
    slits: [[3, h - 72, 66.5, h - 72, 66.5, h - 8.5, 3, h - 8.5, 3, h - 72]]
    draw:
      - {use: page_head, with: {title: "'wishes_title'", note: "'deal_secret'"}}
      - {use: dealt_table, box: [0, 24, w, h - 102], with: {objects: objects, cells: cells}}
      - box: [3, h - 72, 63.5, 63.5]
        group:
          - {rect: [0, 0, w, h], fill: alien_ground, stroke: ink, width: 0.2, dash: [1.2, 1.2]}
          - {use: task_card, with: {cells: cells, side: table.side, id: none, accent: ground_glow}}
          - {say: deal_card_foot, box: [12.5, h - 5.7, w - 25, 3.6], style: alien_label, size: 8, caps: false, tracking: 0.02, colour: ground_glow}
      - {flow: [deal_wishes_steps], style: compact, box: [75, h - 72, w - 75, 63], when: not table.exact_wish}
      - {flow: [deal_wishes_steps, screen_exact], style: compact, box: [75, h - 72, w - 75, 63], when: table.exact_wish}
      - {say: deal_table, box: [0, h - 6, w, 6], style: caption}
