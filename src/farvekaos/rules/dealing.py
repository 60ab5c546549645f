from farvekaos.games.farvekaos.rules.dealing import *
