"""The same as `vlagent train finetune`, as a script."""

import sys

from vlagent.cli import main

if __name__ == "__main__":
    sys.argv[1:1] = ["train", "finetune"]
    main()
