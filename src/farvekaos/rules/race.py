from farvekaos.games.common.race import *
from farvekaos.games.farvekaos.rules.presses import CATCH_COST as CATCH_COST
