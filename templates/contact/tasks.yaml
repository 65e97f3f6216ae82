size: [63.5, 63.5]
background: hull
faces:
  task:
    let: {accent: glow if task.side == 'A' else spark}
    draw:
      - {rect: [0, 0, w, h], inset: 6.3, radius: 1.8, fill: violet, when: rich}
      - {use: task_grid, inset: 7, with: {cells: task.cells}}
      # The same on all four edges, so that the card has no top.
      - each: 4
        draw:
          - rotate: index * 90
            group:
              - {line: [2.6, 8, 2.6, 5, 5, 2.6, 8, 2.6], stroke: accent, width: 0.45}
              - {line: [w / 2 - 12, h - 4.1, 10, h - 4.1], stroke: accent, width: 0.25, dash: [0, 1.2]}
              - {line: [w / 2 + 12, h - 4.1, w - 10, h - 4.1], stroke: accent, width: 0.25, dash: [0, 1.2]}
              - {text: "{task.side} · {task.id}", box: [w / 2 - 11, h - 5.9, 22, 3.6], style: alien_label, size: 9, colour: accent}
