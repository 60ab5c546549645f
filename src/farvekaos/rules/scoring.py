from farvekaos.games.common.scoring import *
from farvekaos.games.farvekaos.rules.cards import points_in as points_in
