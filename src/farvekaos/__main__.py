import sys

from farvekaos.cli import main

sys.exit(main())
