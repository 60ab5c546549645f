"""Every game that a room can play."""

from farvekaos.games.banko.game import Banko
from farvekaos.games.farvekaos.game import Farvekaos
from farvekaos.games.olsen.game import Olsen
from farvekaos.protocol.commands import COMMANDS
from farvekaos.room.game import Games

GAMES: Games = {Farvekaos.name: Farvekaos(), Banko.name: Banko(), Olsen.name: Olsen()}
ACTIONS = {*COMMANDS, *(action for game in GAMES.values() for action in game.commands)}
