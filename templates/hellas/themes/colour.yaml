# The colours of a painted vase, and of the sea.
values:
  rich: true
  white: "#ffffff"
  ink: "#241a16"
  faint: "#6f6555"
  clay: "#c8622f"
  cream: "#f8edd5"
  glaze: ink
  on_glaze: cream
  sea: "#3d9cc4"
  shallows: "#86cde0"
  foam: "#d9f2f7"
  sand: "#f1dea6"
  land: "#b5c46b"
  shore: "#7d8f45"
  highlight: "#ffd84a"
  allowed: "#2f7d43"
  forbidden: "#c4231c"

styles:
  body: {size: 12, min_size: 7, colour: ink, leading: 1.22, space_before: 1.9, space_after: 1.9}
  body_h1: {font: Cinzel, bold: true, size: 14, colour: "#a8432a", space_before: 3.6, space_after: 1.1}
  body_h2: {like: body_h1}
  small: {size: 8, colour: faint, space_after: 0.6}
  caption: {size: 9, colour: ink, align: centre, leading: 1.1}
  label: {like: caption, bold: true, caps: true, tracking: 0.1, size: 8}
  title: {font: Cinzel, bold: true, size: 24, min_size: 6, colour: ink, align: centre, leading: 1.08}
