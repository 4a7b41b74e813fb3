"""Which lessons an application gives, and how often."""

from collections.abc import Callable
from functools import partial

from train.curriculum.lesson import Lesson
from train.curriculum.office import browsing, changes, questions
from train.curriculum.office.routes import Office

_POSSIBLE: dict[Callable[[Office], Lesson | None], float] = {
    changes.edit: 24, changes.add: 15, changes.delete: 6, changes.delete_two: 2, changes.in_bulk: 4, changes.use_feature: 4,
    browsing.open_list: 2, browsing.open_record: 4, browsing.search: 4, browsing.narrow: 8, browsing.sort: 5,
    browsing.narrow_by_flag: 4, browsing.narrow_by_rule: 8, browsing.turn_page: 1, browsing.export: 2,
    questions.value_of: 10, questions.which_has: 4, questions.extreme: 5, questions.how_many: 3, questions.carry: 3,
}  # fmt: skip
_IMPOSSIBLE: list[tuple[float, Callable[..., Lesson | None], str]] = [
    (4.5, changes.edit, "record"), (3.5, changes.edit, "field"), (2.5, changes.edit, "option"),
    (0.8, changes.add, "field"), (0.8, changes.add, "option"), (3, changes.delete, "record"),
    (1.5, changes.use_feature, "feature"), (2, browsing.open_record, "record"), (1.5, browsing.narrow, "option"),
    (1, browsing.sort, "field"), (0.7, browsing.export, "feature"),
    (2, questions.value_of, "record"), (1.3, questions.value_of, "field"),
]  # fmt: skip


def makers(office: Office) -> list[tuple[float, Callable[[], Lesson | None]]]:
    return [
        *((weight, partial(make, office)) for make, weight in _POSSIBLE.items()),
        *((weight, partial(make, office, missing)) for weight, make, missing in _IMPOSSIBLE),
        (2.5, partial(changes.on_missing_kind, office)),
    ]
