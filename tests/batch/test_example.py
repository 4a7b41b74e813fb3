import json
import subprocess
import sys

import pytest


@pytest.mark.slow
def test_invoices_reach_the_database_once_through_three_kills():
    command = [sys.executable, "-m", "vlagent", "eval", "invoices", "--count", "6", "--json"]
    tally = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    assert (tally["faults"], tally["kills"], tally["right"] + tally["flagged"]) == ([], 3, 6)
