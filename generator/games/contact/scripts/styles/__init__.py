"""The styles, in the order in which a set of languages takes them."""

from generator.games.contact.scripts.styles.angular import ANGULAR
from generator.games.contact.scripts.styles.curled import CURLED
from generator.games.contact.scripts.styles.dotted import DOTTED
from generator.games.contact.scripts.styles.hooked import HOOKED
from generator.games.contact.scripts.styles.looped import LOOPED
from generator.games.contact.scripts.styles.ringed import RINGED
from generator.games.contact.scripts.styles.square import SQUARE
from generator.games.contact.scripts.styles.wedges import WEDGES

STYLES_BY_NAME = {
    style.name: style for style in (ANGULAR, LOOPED, WEDGES, DOTTED, RINGED, HOOKED, SQUARE, CURLED)
}
