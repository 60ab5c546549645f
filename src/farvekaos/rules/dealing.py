from farvekaos.games.common.drawing import *
from farvekaos.games.farvekaos.rules.dealing import *
