from farvekaos.games.farvekaos.rules.events import *
