import sys

from rhythmforest.cli import main

sys.exit(main())
