from farvekaos.games.common.presses import *
