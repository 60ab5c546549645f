from farvekaos.games.farvekaos.rules.absence import *
