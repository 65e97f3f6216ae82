from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator.games.contact.scripts.stack import Stack

SIZE = 600
FULL = (1 << SIZE) - 1
bitmaps = st.integers(0, FULL)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(bitmaps, max_size=5), bitmaps)
@example([FULL, 0, FULL], FULL)
def test_it_counts_as_if_one_by_one(stacked, other):
    expected = [(bitmap & other).bit_count() for bitmap in stacked]
    assert list(Stack(stacked, SIZE).shared(other)) == expected
