"""Makes an ICC profile of a press."""

import itertools
import struct

import numpy as np
from PIL import Image, ImageCms

IDENTITY = (65536, 0, 0, 0, 65536, 0, 0, 0, 65536)


def lookup_table(inputs, outputs, points, convert):
    """An ICC lut8 with straight curves. `convert` maps an array of grid points, from 0 to 255."""
    grid = np.array(list(itertools.product(np.linspace(0, 255, points), repeat=inputs)))
    head = struct.pack(">4s4x3Bx9i", b"mft1", inputs, outputs, points, *IDENTITY)
    table = convert(grid).round().astype("uint8").tobytes()
    return head + bytes(range(256)) * inputs + table + bytes(range(256)) * outputs


def through(source, target, colours):
    """Convert rows of three numbers between sRGB and Lab, whose a and b are offset by 128."""
    bands = [Image.fromarray(band.round().astype("uint8")[None]) for band in colours.T]
    spaces = {"RGB": ImageCms.createProfile("sRGB"), "LAB": ImageCms.createProfile("LAB")}
    image = Image.merge(source, bands)
    image = ImageCms.profileToProfile(image, spaces[source], spaces[target], outputMode=target)
    return np.array([np.asarray(band)[0] for band in image.split()], float).T


def press_profile(kind=b"prtr", tables=(b"A2B0", b"B2A0")):
    """A made-up press with much dot gain: an ink lets the square of what it leaves bare through."""

    def to_lab(inks):
        return through("RGB", "LAB", 255 * ((1 - inks[:, :3] / 255) * (1 - inks[:, 3:] / 255)) ** 2)

    def to_inks(lab):
        return np.pad(255 * (1 - np.sqrt(through("LAB", "RGB", lab) / 255)), ((0, 0), (0, 1)))

    name = b"Test (press)\0"
    made = {b"A2B0": lookup_table(4, 3, 9, to_lab), b"B2A0": lookup_table(3, 4, 33, to_inks)}
    tags = {b"desc": struct.pack(">4s4xI", b"desc", len(name)) + name + bytes(78)}
    tags |= {tag: made[tag] for tag in tables}
    index, body, start = b"", b"", 132 + 12 * len(tags)
    for tag, data in tags.items():
        index += struct.pack(">4sII", tag, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4xI4s8s12x4s", start + len(body), 0x2100000, kind, b"CMYKLab ", b"acsp")
    return head.ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body
