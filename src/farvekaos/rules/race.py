from farvekaos.games.common.race import *
from farvekaos.games.farvekaos.rules.round import CATCH_COST as CATCH_COST
