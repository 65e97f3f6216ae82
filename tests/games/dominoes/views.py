from functools import partial

from generator.web.tabs import Frame, Tab
from generator.web.tiles import component_groups


def pips(snapshot):
    return sum(map(sum, snapshot.generated("dominoes")))


def report(snapshot, progress):
    return f"<p>The set has {pips(snapshot)} pips.</p>"


VIEWS = {
    "dominoes": Tab("Dominoes", ("dominoes",), partial(component_groups, "dominoes")),
    "pips": Tab("Pips", frame=Frame(pips, report)),
}
