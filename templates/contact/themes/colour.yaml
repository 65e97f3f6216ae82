# The base theme. Every other theme starts from it, and names only what it changes.
values:
  rich: true            # illustrations and filled grounds
  white: "#ffffff"
  ink: "#2a2118"
  faint: "#6f6555"
  keyline: "#4a3520"

  # The hosts: the team that lives on Earth
  lapis: "#1b3f8b"
  gold: "#d9a441"
  terracotta: "#b5502e"
  turquoise: "#2ba79b"
  papyrus: "#f6e9c8"
  sand: "#ecd7a2"
  linen: "#fffcf3"      # wherever they write
  edge: lapis
  on_edge: "#f2cd6b"
  on_cover: white       # the line under the title

  # The aliens
  space: "#24124a"
  violet: "#4b2a94"
  lilac: "#b9a2f0"
  mist: "#e9e2fb"
  panel: "#fbfaff"      # wherever an alien writes
  hull: space
  glow: "#5cf2c4"
  spark: "#f25cc1"
  on_hull: "#d9ccff"
  slit_line: white      # on the stand

  # To save ink, the pieces have dark frames and plates on light grounds.
  # A theme that gives `edge` or `hull` a colour of its own gets whole grounds in that colour.
  framed_hosts: rich and edge == lapis
  framed_aliens: rich and hull == space and not is_light(violet)
  host_ground: linen if framed_hosts else edge
  on_host_ground: lapis if framed_hosts else on_edge
  alien_ground: "'#f1edfd' if framed_aliens else hull"
  on_alien_ground: violet if framed_aliens else on_hull
  ground_glow: violet if framed_aliens else glow
  ground_spark: "'#b81f80' if framed_aliens else spark"

  # Cells of task cards
  red: "#d8382e"
  blue: "#2474d0"
  green: "#36a349"
  black: "#141018"
  yellow: "#f7c92e"

styles:
  body: {size: 13, min_size: 8, colour: ink, leading: 1.24, space_before: 2.4, space_after: 2.4}
  body_h1: {font: Cinzel, bold: true, size: 16, colour: lapis, space_before: 5, space_after: 1.6}
  body_h2: {bold: true, size: 13.5, colour: terracotta, space_before: 3, space_after: 0.8}
  compact: {like: body, size: 12, min_size: 7, leading: 1.2, space_before: 1.9, space_after: 1.9}
  compact_h1: {like: body_h1, size: 14, space_before: 3.6, space_after: 1.2}
  compact_h2: {like: body_h2, size: 12.5, space_before: 2.4}
  alien: {like: compact, size: 13.5, colour: space, space_after: 2.2}
  alien_h1: {font: Chakra Petch, bold: true, size: 14.5, colour: violet, space_before: 4, space_after: 1.6}
  alien_h2: {like: alien_h1, size: 11}
  small: {size: 8, min_size: 6, colour: faint, space_after: 0.6}
  small_h2: {like: small, bold: true}
  caption: {size: 9, min_size: 6, colour: ink, align: centre, leading: 1.1}
  label: {like: caption, bold: true, caps: true, tracking: 0.06, size: 8, colour: lapis}
  title: {font: Cinzel, bold: true, size: 24, min_size: 9, colour: lapis, align: centre, leading: 1.08}
  object_name: {bold: true, size: 19, min_size: 8, colour: lapis, align: centre, leading: 1}
  word: {bold: true, size: 11.5, min_size: 6, colour: ink, align: centre, leading: 0.95}
  alien_title: {font: Chakra Petch, bold: true, caps: true, tracking: 0.12, size: 28, min_size: 8, colour: glow, align: centre, leading: 1}
  alien_label: {like: alien_title, size: 8.5, min_size: 6, colour: on_hull}
