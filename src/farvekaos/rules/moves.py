from farvekaos.games.common.moves import wait_for_race as wait_for_race
from farvekaos.games.farvekaos.rules.moves import *
