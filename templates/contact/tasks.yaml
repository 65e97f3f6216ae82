size: [63.5, 63.5]
background: alien_ground
faces:
  task:
    draw:
      - use: task_card
        with: {cells: task.cells, side: task.side, id: task.id, accent: ground_glow if task.side == 'A' else ground_spark}
