from farvekaos.games.farvekaos.rules.scoring import *
