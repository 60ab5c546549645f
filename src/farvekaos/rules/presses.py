from farvekaos.games.farvekaos.rules.presses import *
