"""Every game that a room can play."""

from farvekaos.games.banko.game import Banko
from farvekaos.games.farvekaos.game import Farvekaos
from farvekaos.games.olsen.game import Olsen
from farvekaos.room.game import Games

GAMES: Games = {Farvekaos.name: Farvekaos(), Banko.name: Banko(), Olsen.name: Olsen()}
