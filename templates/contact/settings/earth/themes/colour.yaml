# Present-day Earth, on pale grounds. The layouts know the colours by the names of the game's own theme.
values:
  ink: "#1f2c3a"
  faint: "#5b6b7b"
  keyline: "#2c3e54"

  lapis: "#17466e"      # titles and names
  gold: "#6fbfdc"       # frames
  terracotta: "#d2432e" # numbers and small headings
  turquoise: "#17a2a8"
  papyrus: "#edf7fc"    # plates
  sand: "#c8e1ee"       # thin rules
  linen: white
  edge: "#d3edfa"
  on_edge: lapis
  on_cover: lapis

  sky: "#e4f4fc"
  sun: "#ffc53d"
  cream: "#fff3c9"
  coral: "#f4664f"
  leaf: "#58b85c"

  space: "#2a1d5c"
  violet: "#5a3db3"
  lilac: "#b9a6f2"
  mist: "#ddd3f8"
  panel: white
  hull: "#f0ebfd"
  glow: violet
  spark: "#c42a7c"
  on_hull: violet
  slit_line: ink

  framed_hosts: false   # `edge` and `hull` fill the grounds
  framed_aliens: false

styles:
  body_h1: {font: Rubik, size: 15}
  compact_h1: {size: 13}
  title: {font: Rubik}
  object_name: {font: Rubik}
