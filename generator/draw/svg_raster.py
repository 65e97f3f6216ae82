"""An SVG -> a PNG, by resvg. A helper process loads this, so it imports little."""

import io


def rendered(svg: str, font_file: str, family: str) -> bytes:
    """Raises ValueError if resvg cannot draw it."""
    import resvg_py

    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg,
            dpi=96,
            skip_system_fonts=True,
            font_files=[font_file],
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
    )


def blank_png() -> bytes:
    import PIL.Image

    file = io.BytesIO()
    PIL.Image.new("RGBA", (1, 1)).save(file, "png")
    return file.getvalue()
