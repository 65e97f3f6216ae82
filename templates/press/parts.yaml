ruler:
  - {line: [0, 0, 100, 0], stroke: "#000000", width: 0.25}
  - each: 101
    draw:
      - line: [index, 0, index, 4.5 if index % 10 == 0 else (3.2 if index % 5 == 0 else 2)]
        stroke: "#000000"
        width: 0.15
  - each: 11
    draw:
      - {text: "{index * 10}", box: [index * 10 - 4, 4.8, 8, 3.4], style: calibration_figure, size: 7.5}
