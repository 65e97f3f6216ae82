styles:
  calibration: {size: 10.5, min_size: 7, colour: "#000000", space_before: 1.6, space_after: 1.6}
  calibration_h1: {like: calibration, bold: true, size: 16}
  calibration_h2: {like: calibration, bold: true, size: 12}
  calibration_figure: {like: calibration, size: 9, align: centre, leading: 1}
  slug: {size: 7, colour: "#6f6555", align: centre, leading: 1}
