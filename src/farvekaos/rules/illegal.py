from farvekaos.games.common.illegal import *
