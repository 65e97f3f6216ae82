"""First Contact's own commands."""

from generator.games.contact.commands import analyze, deal, generate, library, matrix, playtest

COMMANDS = {
    "analyze": analyze.analyze,
    "deal": deal.deal,
    "export matrix": matrix.matrix,
    "generate languages": generate.languages,
    "generate objects": generate.objects,
    "generate symbols": generate.symbols,
    "generate tasks": generate.tasks,
    "generate words": generate.words,
    "library": library.group,
    "playtest": playtest.playtest,
}
