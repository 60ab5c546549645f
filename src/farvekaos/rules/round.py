from farvekaos.games.farvekaos.rules.round import *
