meander:  # with: colour
  - let: {count: "max(1, floor(w / (h * 1.2)))"}
    each: count
    columns: count
    mirror: false
    draw:
      - let: {x: w / 12, y: h / 10}
        line: [0, 9 * y, 2 * x, 9 * y, 2 * x, y, 10 * x, y, 10 * x, 6.3 * y, 7.3 * x, 6.3 * y, 7.3 * x, 3.7 * y, 4.7 * x, 3.7 * y, 4.7 * x, 9 * y, w, 9 * y]
        stroke: colour
        width: max(0.15, h * (0.12 if rich else 0.06))

medallion:  # with: art, colour
  - {ellipse: [0, 0, w, h], fill: colour if rich else white, stroke: none if rich else colour, width: 0.5}
  - {ellipse: [0, 0, w, h], inset: w * 0.035, stroke: ink, width: "max(0.15, w * 0.012)", when: rich}
  - {picture: "{art}", inset: w * 0.17}

vase_frame:  # with: colour, ground
  - {rect: [0, 0, w, h], inset: 3, radius: 1.5, fill: ground, stroke: colour, width: 0.4}
  - {use: meander, box: [4.5, 4.2, w - 9, 3.4], with: {colour: colour}}
  - {use: meander, box: [4.5, h - 7.6, w - 9, 3.4], with: {colour: colour}}

page_head:  # with: title, note
  - {rect: [0, 0, w, 22], fill: glaze}
  - {text: "{title}", box: [6, 2, w / 2, 13], style: title, size: 25, align: left, colour: on_glaze}
  - {say: "{note}", box: [w / 2 + 10, 2, w / 2 - 16, 13], style: label, size: 12, align: right, colour: on_glaze}
  - {use: meander, box: [2, 16, w - 4, 4.4], with: {colour: clay}}

# The parts of the rules' diagrams.
callout:  # with: number
  - {ellipse: [0, 0, w, h], fill: ink if rich else white, stroke: white if rich else ink, width: 0.35}
  - {text: "{number}", bold: true, size: h * 2.1, min_size: 5, leading: 0.9, align: centre, valign: middle, colour: white if rich else ink, style: caption, box: [0, -h * 0.03, w, h]}

verdict:  # with: fits
  - {ellipse: [0, 0, w, h], fill: allowed if fits else forbidden, stroke: white, width: 0.35}
  - {path: "{'M27 52L44 69L74 34' if fits else 'M32 32L68 68M68 32L32 68'}", stroke: white, width: w * 0.13}

diagram_ground:
  - {rect: [0, 0, w, h], radius: 2, fill: cream, stroke: none if rich else clay, width: 0.25}

diagram_notes:  # with: name, count, columns
  - each: count
    columns: columns
    gap: 1.2
    draw:
      - {use: callout, box: [0, 0, 5.2, 5.2], with: {number: index + 1}}
      - {flow: ["diagram_{name}_{index + 1}"], box: [6.8, 0.3, w - 8, h - 0.3], size: 10.5, min_size: 6, leading: 1.1}

god_back:  # with: god
  - let: {colour: god.colour if god.colour else clay}
    group:
      - {rect: [0, 0, w, h], radius: w * 0.06, fill: glaze, stroke: cream if rich else ink, width: 0.2}
      - {rect: [0, 0, w, h], inset: w * 0.07, radius: w * 0.03, stroke: colour, width: 0.2}
      - {use: medallion, box: [w * 0.15, h / 2 - w * 0.35, w * 0.7, w * 0.7], with: {art: god.art, colour: colour}}

diagram_map:  # with: map. Its lengths are those of real tiles, and `k` scales them to the box.
  - let: {k: "min(w / map.width, h / map.height)"}
    box: [(w - map.width * k) / 2, (h - map.height * k) / 2, map.width * k, map.height * k]
    mirror: false
    group:
      - each: map.tiles
        draw:
          - {picture: "{item.picture}", box: [(item.x - 32.33) * k, (item.y - 28) * k, 64.66 * k, 56 * k], rotate: item.angle}
      - each: map.outlines
        draw:
          - {box: [(item.x - 32.33) * k, (item.y - 28) * k, 64.66 * k, 56 * k], path: M16.17 0H48.5L64.66 28L48.5 56H16.17L0 28Z, view: [64.66, 56], stroke: ink, width: 0.7}
      - each: map.tokens
        draw:
          - {rect: [(item.x - 6.3) * k, (item.y - 6.3) * k, 12.6 * k, 12.6 * k], radius: 1.6 * k, rotate: item.angle, fill: highlight, stroke: ink, width: 0.2, when: item.ringed}
      - each: map.tokens
        draw:
          - {picture: "{item.picture}", box: [(item.x - 5) * k, (item.y - 5) * k, 10 * k, 10 * k], rotate: item.angle}
      - each: map.arrows
        draw:
          - {path: M50 0L84 44H64V100H36V44H16Z, box: [(item.x - 8.5) * k, (item.y - 8.5) * k, 17 * k, 17 * k], rotate: item.angle, fill: highlight, stroke: ink, width: 0.35}
      - each: map.faults
        draw:
          - {rect: [(item.x - 16.2) * k, (item.y - 1.3) * k, 32.4 * k, 2.6 * k], radius: 1.3 * k, rotate: item.angle, fill: forbidden, stroke: white, width: 0.3}
          - {use: verdict, box: [(item.x - 6) * k, (item.y - 6) * k, 12 * k, 12 * k], with: {fits: false}}
      - each: map.callouts
        draw:
          - {use: callout, box: [item.x * k - 2.6, item.y * k - 2.6, 5.2, 5.2], with: {number: item.number}}
