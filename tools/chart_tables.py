"""Cell F1 of `read_chart` on charts with known tables: `python tools/chart_tables.py FOLDER`.

FOLDER holds the pictures and `index.jsonl`, with lines of `{"file": NAME, "table": [HEADER, ROW, ...]}`.
A cell counts when its row's label matches, without case, spaces and punctuation, and its value is
within 5%. Series' names are not compared.
"""

import json
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from vlagent.documents.charts import read_chart
from vlagent.documents.charts.numbers import readings


def cells(rows: list[list[Any]]) -> list[tuple[str, float]]:
    return [
        ("".join(filter(str.isalnum, label.casefold())), numbers[0])
        for label, *values in rows
        for value in values
        if (numbers := readings(str(value)))
    ]


def cell_f1(found: list[tuple[str, float]], truth: list[tuple[str, float]]) -> float:
    left = sorted(found)
    for label, value in sorted(truth):
        match = next((c for c in left if c[0] == label and abs(c[1] - value) <= 0.05 * abs(value)), None)
        if match:
            left.remove(match)
    return 2 * (len(found) - len(left)) / max(1, len(found) + len(truth))


def main(folder: Path) -> None:
    scores, seconds = [], []
    for line in (folder / "index.jsonl").read_text(encoding="utf-8").splitlines():
        entry, start = json.loads(line), time.perf_counter()
        charts = read_chart(folder / entry["file"]).charts
        seconds.append(time.perf_counter() - start)
        scores.append(cell_f1(cells(charts[0].rows if charts else []), cells(entry["table"][1:])))
        print(f"{scores[-1]:.2f}  {entry['file']}  {charts[0].source if charts else 'no table'}")
    print(f"mean cell F1 {statistics.mean(scores):.3f}; {scores.count(1)} of {len(scores)} charts at 1")
    print(f"median {statistics.median(seconds):.2f} s a chart")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
