from farvekaos.games.common.race import *
