# Drawn for a poker card; `u` scales it for any other size.
size: [63, 88]
background: host_ground
let:
  u: min((w - 6) / 57, (h - 6) / 82)
  name: max(6.5, 11 * u)
  rim: 3.2 + 2.4 * u
  middle: h - 2 * (rim + name)
  sun: min(w - 9, middle - 0.8)
faces:
  object:
    let:
      art: min(w - 22 * u, middle - 11 * u, sun * 0.82)
      large: 1 if object.art else 2.3    # without a picture, the name takes its room
      name: name * large
    draw:
      - use: egyptian_frame
      - {use: sunburst, box: [w / 2 - sun / 2, h / 2 - sun / 2, sun, sun], when: rich and object.art}
      - each: [0, 180]
        as: angle
        draw:
          - rotate: angle
            let: {top: h - rim - name}
            group:
              - {use: setting_corners, box: [0, 0, w, top], with: {u: u}}
              - {use: cartouche, box: [rim, top, w - 2 * rim, name]}
              - box: [rim + 3.5 * u, top + 0.6 * large, w - 2 * rim - 7 * u - 1, name - 1.2 * large]
                group:
                  - text: "{object.name}"
                    style: object_name
                    size: max(7, (15.5 if object.second_name else 19) * u * sqrt(large))
                    min_size: max(6, 8 * u)
                    box: [0, 0, w, h * 0.57 if object.second_name else h]
                  - when: object.second_name
                    text: "{object.second_name}"
                    style: object_name
                    size: max(6, 11 * u * sqrt(large))
                    min_size: 6
                    colour: terracotta
                    box: [0, h * 0.55, w, h * 0.45]
      - {picture: "{object.art}", box: [w / 2 - art / 2, h / 2 - art / 2, art, art], keyline: keyline}
      - {use: block_border, box: [w * 0.24, h / 2 - 1.2, w * 0.52, 2.4], when: not object.art}
  back:
    draw:
      - use: egyptian_frame
      - {use: sunburst, box: [w / 2 - sun / 2, h / 2 - sun / 2, sun, sun], when: rich}
      - {use: setting_badge, box: [w / 2 - sun * 0.28, 0, sun * 0.56, h]}
      - {use: lotus_frieze, box: [6, h - rim - 7 * u, w - 12, 6 * u]}
      - {use: lotus_frieze, box: [6, rim + u, w - 12, 6 * u], rotate: 180}
