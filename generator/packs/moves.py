"""Reorders a list as the `move_before` fields of one file say."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from generator.findings import Report, quoted, unknown
from generator.packs.nodes import Text

THE_END = "*"


def moved(keys: Sequence[str], moves: Mapping[str, Text], noun: str, report: Report) -> list[str]:
    """Put each entry of `moves` directly before the one that it names, wherever that one goes."""
    targets = {key: moves[key].casefold() for key in keys if key in moves}
    reached = set(_in_order(keys, targets))
    for key in [key for key in targets if key not in reached]:
        name = moves[key]
        if targets[key] not in keys:
            message = f"the {noun} is not moved: {unknown(noun, name, keys, list_choices=False)}"
        elif _leads_back(key, targets):
            message = f"the {noun} is not moved: {quoted(name)} is to be moved before it in turn"
        else:
            continue
        report.warning(name.where, "not-moved", message)
        del targets[key]
    return _in_order(keys, targets)


def _in_order(keys: Sequence[str], targets: Mapping[str, str]) -> list[str]:
    before = defaultdict[str, list[str]](list)
    for key, target in targets.items():
        before[target].append(key)
    waiting = [key for key in keys if key not in targets] + before.pop(THE_END, [])
    backwards = []
    while waiting:
        backwards.append(key := waiting.pop())
        waiting += before[key]
    return backwards[::-1]


def _leads_back(key: str, targets: Mapping[str, str]) -> bool:
    seen, at = set(), key
    while at in targets and at not in seen:
        seen.add(at)
        at = targets[at]
    return at == key
