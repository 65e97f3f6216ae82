values:
  black: "#000000"
styles:
  body: {size: 10.5, min_size: 7, colour: black, space_before: 1.6, space_after: 1.6}
  body_h1: {bold: true, size: 16, colour: black, space_after: 1.6}
  body_h2: {like: body_h1, size: 12}
  figure: {size: 9, colour: black, align: centre, leading: 1}
