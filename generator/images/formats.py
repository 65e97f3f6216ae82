"""Tells a picture's format by its first bytes, and says what to do with one that is not read."""

import re
from pathlib import PurePath
from typing import NamedTuple

SVG = "SVG"
_EXPORT = "export it as a PNG or JPEG"
_EXPORT_DRAWING = "export it as an SVG or PNG"
_FROM_A_PHONE = (
    "export it as a JPEG (an iPhone takes JPEGs with Settings > Camera > Formats > Most Compatible)"
)


class _Other(NamedTuple):
    """A format that is not read. It is known by its `start`, or else by a suffix."""

    name: str
    remedy: str
    start: bytes = b""
    suffixes: str = ""


_READ = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1(....){1,6}avi[fs])",
}
_SVG_START = re.compile(rb"(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg\b")
_RAW = _Other(
    "a camera's raw file",
    "export it as a JPEG",
    rb"II\*\0....CR\x02|....ftypcrx |FUJIFILMCCD|IIR[OS]|IIU\0",
    "3fr arw cr2 cr3 crw dng erf iiq nef nrw orf pef raf raw rw2 sr2 srw x3f",
)
_ILLUSTRATOR = _Other("an Illustrator (AI) file", _EXPORT_DRAWING, suffixes="ai")
_OTHERS = (
    _RAW,
    _ILLUSTRATOR,
    _Other("a HEIC photo", _FROM_A_PHONE, rb"....ftyp(he[iv][cxms]|m[is]f1)", "heic heif hif"),
    _Other("a video", "save one frame of it as a JPEG", rb"....ftyp", "mov mp4 webm"),
    _Other("a Photoshop (PSD) file", _EXPORT, rb"8BPS", "psd psb"),
    _Other("a GIMP (XCF) file", _EXPORT, rb"gimp xcf", "xcf"),
    _Other("a PDF", _EXPORT_DRAWING, rb"%PDF", "pdf"),
    _Other("an EPS (PostScript) file", _EXPORT_DRAWING, rb"%!|\xc5\xd0\xd3\xc6", "eps ps"),
    _Other("a JPEG XL file", _EXPORT, rb"\xff\x0a|....JXL ", "jxl"),
    _Other("a JPEG 2000 file", _EXPORT, rb"....jP  |\xff\x4f\xff\x51", "jp2 j2k jpf"),
    _Other("an icon (ICO or ICNS) file", _EXPORT, rb"\0\0\x01\0[^\0]\0|icns", "ico icns"),
    _Other("a compressed SVG (SVGZ)", "save it as a plain SVG", rb"\x1f\x8b", "svgz"),
    _Other("a Windows metafile (WMF or EMF)", _EXPORT_DRAWING, suffixes="wmf emf"),
    _Other("an Affinity file", _EXPORT_DRAWING, rb"\0\xffKA", "af afdesign afphoto afpub"),
    _Other("a CorelDRAW (CDR) file", _EXPORT_DRAWING, suffixes="cdr"),
    _Other("a Krita file", _EXPORT, suffixes="kra"),
    _Other("a Procreate file", _EXPORT, suffixes="procreate"),
    _Other(
        "a web page",
        "open it in a browser, and save the picture itself",
        rb"(?i)\s*<(!doctype )?html",
        "htm html",
    ),
    _Other("a Git LFS pointer", 'fetch the picture with "git lfs pull"', rb"version \S+git-lfs"),
)
SUFFIXES_READ = ("svg", "png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "tif", "tiff", "avif")
_ALL_READ = "SVG, PNG, JPEG, WebP, AVIF, GIF, BMP or TIFF"


def format_of(data: bytes, path: PurePath) -> str:
    """Return `SVG`, or Pillow's name for the format. Raises ValueError for any other format."""
    start, suffix = data[:1024], _suffix(path)
    if not data:
        raise ValueError("the file is empty; copy or download it again")
    read = next((name for name, pattern in _READ.items() if _starts(start, pattern)), None)
    # Most raw files are TIFFs, of which Pillow would read the thumbnail.
    if read == "TIFF" and (suffix in _RAW.suffixes.split() or _starts(start, _RAW.start)):
        raise _refusal(_RAW)
    if read or _SVG_START.match(start):
        return read or SVG
    if suffix == _ILLUSTRATOR.suffixes:  # inside, it is a PDF or an EPS
        raise _refusal(_ILLUSTRATOR)
    for other in _OTHERS:
        if other.start and _starts(start, other.start):
            raise _refusal(other)
    if suffix == "svg":
        return SVG
    refuse_by_suffix(path)
    if suffix in SUFFIXES_READ:
        raise ValueError(f"it is damaged, or not a {suffix.upper()} file; save it again")
    kind = f"{suffix.upper()[:12]} files are not read" if suffix else "its format is unknown"
    raise ValueError(f"{kind}; export it as {_ALL_READ}")


def refuse_by_suffix(path: PurePath) -> None:
    """Raise ValueError if the file is named like a format that is not read."""
    for other in _OTHERS:
        if _suffix(path) in other.suffixes.split():
            raise _refusal(other)


def _suffix(path: PurePath) -> str:
    return path.suffix[1:].lower()


def _starts(data: bytes, pattern: bytes) -> bool:
    return bool(re.match(pattern, data, re.DOTALL))


def _refusal(other: _Other) -> ValueError:
    return ValueError(f"it is {other.name}, which xenodeck does not read; {other.remedy}")
