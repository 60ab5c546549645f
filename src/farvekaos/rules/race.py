from farvekaos.games.common.presses import CATCH_COST as CATCH_COST
from farvekaos.games.common.race import *
