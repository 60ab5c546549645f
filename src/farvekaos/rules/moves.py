from farvekaos.games.farvekaos.rules.moves import *
