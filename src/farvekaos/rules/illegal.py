from farvekaos.games.farvekaos.rules.illegal import *
