# The small print in the margin of a sheet.
faces:
  slug:
    draw:
      - {say: "slug_{side}", style: slug}
