size: [63, 88]
background: edge
faces:
  object:
    let: {art: "min(w - 22, h - 46)", name: h * 0.125}
    draw:
      - use: egyptian_frame
      - {use: sunburst, box: [4.5, h / 2 - w / 2 + 4.5, w - 9, w - 9], when: rich}
      - each: [0, 180]
        as: angle
        draw:
          - rotate: angle
            group:
              - {use: lotus, box: [5, h - 14.5 - name, 7, 5.6], rotate: 45}
              - {use: lotus, box: [w - 12, h - 14.5 - name, 7, 5.6], rotate: -45}
              - {use: cartouche, box: [6, h - 5.6 - name, w - 12, name]}
              - {text: "{object.name}", style: object_name, box: [9.5, h - 5 - name, w - 20, name - 1.2]}
      - {picture: "{object.art}", box: [w / 2 - art / 2, h / 2 - art / 2, art, art], keyline: keyline}
      - {picture: art/eye.svg, box: [w / 2 - 9, h / 2 - 9, 18, 18], when: not object.art}
  back:
    draw:
      - use: egyptian_frame
      - {use: sunburst, box: [7, h / 2 - w / 2 + 7, w - 14, w - 14], when: rich}
      - {picture: art/eye.svg, box: [w * 0.27, 0, w * 0.46, h]}
      - {use: lotus_frieze, box: [6, h - 13, w - 12, 6]}
      - {use: lotus_frieze, box: [6, 7, w - 12, 6], rotate: 180}
