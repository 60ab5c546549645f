from farvekaos.games.common.absence import withdraw as withdraw
from farvekaos.games.farvekaos.rules.absence import *
