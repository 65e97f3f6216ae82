"""Works out what a seated player can see past a screen. docs/table.md has the assumptions.

Lengths are mm. Seen from a screen's owner, x runs right from the middle of the screen, y away from
the table's near edge, and z up from the table.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

Point = tuple[float, float, float]

SEAT_SPACING = 600
TABLE_DEPTHS = (800, 1000)
EYE_HEIGHTS = (360, 540)  # above the table: a short adult and a tall one
EYE_SETBACKS = (0, 150)  # behind the table's edge: bent forward, and upright
STAND_ANGLE = 90
ALIEN_WING_ANGLES = (150, 160)  # to the front; the screen is then about three fronts wide
_SAMPLES = 9  # along each side of a rectangle


class Wall(NamedTuple):
    """An upright plate, by the two ends of its foot."""

    start: tuple[float, float]
    end: tuple[float, float]
    height: float

    def blocks(self, point: Point, eye: Point) -> bool:
        """Whether the straight line from a point to an eye passes through the plate."""
        ray_x, ray_y, ray_z = (to - start for start, to in zip(point, eye, strict=True))
        wall_x, wall_y = self.end[0] - self.start[0], self.end[1] - self.start[1]
        gap_x, gap_y = self.start[0] - point[0], self.start[1] - point[1]
        if not (cross := ray_x * wall_y - ray_y * wall_x):
            return False
        along_ray = (gap_x * wall_y - gap_y * wall_x) / cross
        along_wall = (gap_x * ray_y - gap_y * ray_x) / cross
        meets = 0 < along_ray < 1 and -1e-9 <= along_wall <= 1 + 1e-9
        return meets and point[2] + along_ray * ray_z <= self.height


class Screen(NamedTuple):
    """A screen, by the lengths of its front and of each wing between the joints."""

    front: float
    wing: float
    height: float

    def walls(self, y: float, angle: float) -> list[Wall]:
        """Stand the front at `y`, with the wings at this many degrees to it."""
        half, turn = self.front / 2, math.radians(angle)
        tip_x, tip_y = half - self.wing * math.cos(turn), y - self.wing * math.sin(turn)
        wings = (Wall((side * half, y), (side * tip_x, tip_y), self.height) for side in (-1, 1))
        return [Wall((-half, y), (half, y), self.height), *wings]


class Stand(NamedTuple):
    """A strip folded to a V: each arm's length, a slit's distance from the fold, and its foot."""

    arm: float
    slit: float
    lift: float


def eyes_at(seats: Iterable[float], table_depth: float = 0) -> list[Point]:
    """The eyes of players at these x: on the owner's side, or across a table of this depth."""
    rows = [table_depth + back if table_depth else -back for back in EYE_SETBACKS]
    return list(product(seats, rows, EYE_HEIGHTS))


def eyes_opposite() -> list[Point]:
    """The eyes in every seat across the table, up to two seats to either side, in half seats."""
    seats = [half_seats * SEAT_SPACING / 2 for half_seats in range(-4, 5)]
    return [eye for depth in TABLE_DEPTHS for eye in eyes_at(seats, depth)]


def points_between(corner: Point, opposite: Point) -> list[Point]:
    """Spread points over a rectangle that lies flat or stands upright, with its edges."""
    steps = [step / (_SAMPLES - 1) for step in range(_SAMPLES)]
    xs, ys, zs = ({a + (b - a) * t for t in steps} for a, b in zip(corner, opposite, strict=True))
    return list(product(xs, ys, zs))


def share_seen(points: Sequence[Point], eye: Point, walls: Sequence[Wall]) -> float:
    """The share of the points that an eye sees."""
    return sum(not any(wall.blocks(p, eye) for wall in walls) for p in points) / len(points)


def alien_secrets(
    screen: Screen, stand: Stand, card: float, board: tuple[float, float]
) -> tuple[float, dict[str, list[Point]]]:
    """Set the stand against the screen, and the language board behind it.

    Return the y of the screen's front, and the points of the "card" and of the "board".
    """
    width, depth = board
    forward = math.cos(math.radians(STAND_ANGLE / 2))
    front = max(screen.wing, stand.arm * forward + depth)
    card_y, board_y = front - stand.slit * forward, front - stand.arm * forward
    top = stand.lift + card
    return front, {
        "card": points_between((-card / 2, card_y, stand.lift), (card / 2, card_y, top)),
        "board": points_between((-width / 2, board_y - depth, 0), (width / 2, board_y, 0)),
    }


def exposed_alien_secrets(
    screen: Screen, stand: Stand, card: float, board: tuple[float, float]
) -> list[str]:
    """Name those of the "card" and the "board" that someone across the table would partly see."""
    front, secrets = alien_secrets(screen, stand, card, board)
    views = list(product(eyes_opposite(), (screen.walls(front, a) for a in ALIEN_WING_ANGLES)))
    return [
        name
        for name, points in secrets.items()
        if any(share_seen(points, eye, walls) for eye, walls in views)
    ]
