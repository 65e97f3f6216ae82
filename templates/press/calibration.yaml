# Scales lie in pairs about the centre, so the back's lines fall behind them for either flip edge.
let:
  half: range * magnification
  column: w / 2 - 32
faces:
  front:
    draw:
      - {style: calibration, flow: ["calibration_print_{flip}"], box: [14, 16, column, h / 2 - 38]}
      - {style: calibration, flow: [calibration_read], box: [w / 2 + 20, 24, column - 2, h / 2 - 46], when: options}
      - {style: calibration, flow: [calibration_read_for_studio], box: [w / 2 + 20, 24, column - 2, h / 2 - 46], when: not options}
      - {style: calibration, flow: [calibration_missed], box: [14, h / 2 + 26, column, h / 2 - 42]}
      - {style: calibration, text: "xenodeck calibrate {options} --save NAME", box: [w / 2 + 20, h / 2 + 26, column - 2, 30], font: FiraGO, bold: true, tracking: 0.05, valign: top, when: options}
      - each: scales
        as: scale
        let: {steps: range * 20 + 1}
        draw:
          - when: scale.upright
            group:
              - {line: [scale.x - range, scale.y - half, scale.x + range, scale.y + half], stroke: "#000000", width: 0.15}
              - {text: "{scale.name}", box: [scale.x - 17, scale.y - 4, 8, 8], style: calibration_figure, size: 20, bold: true}
              - each: steps
                draw:
                  - let: {value: index / 10 - range, x: scale.x + value, y: scale.y + value * magnification, tick: 4 if index % 10 == 0 else (2.8 if index % 5 == 0 else 1.6)}
                    group:
                      - {line: [x + 0.5, y, x + 0.5 + tick, y], stroke: "#000000", width: 0.12}
                      - {text: "{value}", box: [x + 4.5, y - 2, 6, 4], style: calibration_figure, when: index % 10 == 0}
          - when: not scale.upright
            group:
              - {line: [scale.x - half, scale.y - range, scale.x + half, scale.y + range], stroke: "#000000", width: 0.15}
              - {text: "{scale.name}", box: [scale.x - 4, scale.y - 15, 8, 8], style: calibration_figure, size: 20, bold: true}
              - each: steps
                draw:
                  - let: {value: index / 10 - range, x: scale.x + value * magnification, y: scale.y + value, tick: 4 if index % 10 == 0 else (2.8 if index % 5 == 0 else 1.6)}
                    group:
                      - {line: [x, y + 0.5, x, y + 0.5 + tick], stroke: "#000000", width: 0.12}
                      - {text: "{value}", box: [x - 3, y + 5, 6, 4], style: calibration_figure, when: index % 10 == 0}
  back:
    draw:
      - {style: calibration, say: calibration_back, box: [14, h - 24, column, 10]}
      - each: scales
        as: scale
        draw:
          - {line: [scale.x, scale.y - half - 3, scale.x, scale.y + half + 3], stroke: "#000000", width: 0.25, when: scale.upright}
          - {line: [scale.x - half - 3, scale.y, scale.x + half + 3, scale.y], stroke: "#000000", width: 0.25, when: not scale.upright}
