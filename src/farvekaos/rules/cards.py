from farvekaos.games.farvekaos.rules.cards import *
