from farvekaos.games.common.absence import *
