from farvekaos.games.common.events import *
from farvekaos.games.farvekaos.rules.events import *
