"""Tells clause numbers from figures by the sequences that they form."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from pipelines.documents.flow.labels import BULLETED, ITEM, Label

_GAP = 3  # typed numbers are often left as they were when a clause goes
_BULLET_REACH = 12  # paragraphs or lines
_ENDINGS = tuple('.:;!?。：；！？)）]"”*_|')
_Key = tuple[str, tuple[int, ...]]


def breaks_off(text: str) -> bool:
    """Whether running text stops in the middle of a sentence, so that a number after it may belong to it."""
    if len(text) < 30 or text.endswith(_ENDINGS) or text.endswith(("; and", "; or", ", and", ", or")):
        return False
    return not text[-30:].rpartition(" ")[2][:1].isupper()


def believed(labels: Mapping[int, Label], in_doubt: Collection[int], given: Collection[int] = ()) -> dict[int, Label]:
    """The labels that have their proof. Those `in_doubt` lack a clean start, and those `given` need no proof."""
    labels = _with_numerals(labels)
    linked, in_run = _links(labels)
    kept = {}
    for index, label in labels.items():
        if label.proof == "run":
            is_label = index in in_run
        elif index in in_doubt:
            is_label = index in linked
        else:
            is_label = label.proof != "neighbour" or index in linked or _opens_alone(label)
        if is_label or index in given:
            kept[index] = label
    return kept


def _opens_alone(label: Label) -> bool:
    return label.numbers == (1,) and label.shape not in ("A.", "I.")  # those are initials as well


def _with_numerals(labels: Mapping[int, Label]) -> dict[int, Label]:
    """Reads each (i), (v) or (x) as the labels of its shape around it suggest."""
    shapes: dict[str, list[int]] = {}
    for index, label in labels.items():
        shapes.setdefault(label.shape, []).append(index)
    read = dict(labels)
    for indexes in shapes.values():
        letter = roman = 0
        for index, following in zip(indexes, [*indexes[1:], None], strict=True):
            label = labels[index]
            if label.roman and _is_roman(label, letter, roman, None if following is None else labels[following]):
                shape = label.shape.replace("a", "i").replace("A", "I") if label.rank == ITEM else label.shape
                read[index], roman = label._replace(shape=shape, numbers=(label.roman,)), label.roman
            elif label.numbers:
                letter, roman = label.numbers[0], 0
    return read


def _is_roman(label: Label, letter: int, roman: int, following: Label | None) -> bool:
    if following and following.roman == label.roman + 1:
        return True
    if roman and label.roman == roman + 1:
        return True
    if letter and 0 < label.numbers[0] - letter <= 2:
        return False
    return label.roman == 1 or label.numbers[0] > 26 or label.numbers[0] == label.roman or 0 < label.roman - roman < 3


def _links(labels: Mapping[int, Label]) -> tuple[set[int], set[int]]:
    """The labels with a neighbour in their sequence, and those in an unbroken run from the first number."""
    waiting: dict[_Key, int] = {}  # labels that nothing has followed yet
    latest: dict[tuple[int, ...], int] = {}
    linked, rooted, in_run = set[int](), set[int](), set[int]()
    for index, label in labels.items():
        numbers, shape = label.numbers, label.shape
        if label.rank == BULLETED:
            if index - (before := waiting.get((shape, ()), -_BULLET_REACH - 1)) <= _BULLET_REACH:
                linked |= {before, index}
        elif numbers[-1] == 1:
            parent = latest.get(numbers[:-1], waiting.get((shape, (numbers[0] - 1, 1))))
            rooted.add(index)
            if parent is not None and len(numbers) > 1:
                linked |= {parent, index}
                in_run |= {parent, index} if labels[parent].proof != "run" or label.proof != "run" else set()
        else:
            for step, key in enumerate(_before(label)):
                if key in waiting:
                    before = waiting[key] if label.proof == "run" else waiting.pop(key)
                    if step == 0 or "run" not in (label.proof, labels[before].proof):
                        linked |= {before, index} if label.proof != "run" else {index}
                    if step == 0 and (before in rooted or before in in_run or labels[before].proof == "start"):
                        in_run |= {before, index}
                    break
        waiting[shape, numbers] = index
        if numbers and shape[0] not in "(ai①":
            latest[numbers] = index
    return linked | in_run, in_run


def _before(label: Label) -> Iterator[_Key]:
    """What may come before it, the nearest first. Initials get no allowance for gaps."""
    for step in range(1, 2 if label.shape == "A." else _GAP + 1):
        yield label.shape, (*label.numbers[:-1], label.numbers[-1] - step)


def after_runs(labels: Sequence[Label]) -> list[tuple[bool, int]]:
    """For each label: whether the next of its shape counts on, and the number that ends the run of such, or 0."""
    following: dict[str, tuple[int, int]] = {}
    ahead = []
    for label in reversed(labels):
        value = label.numbers[-1] if label.numbers else 0
        next_value, next_end = following.get(label.shape, (0, 0))
        goes_on = next_value == value + 1
        ahead.append((goes_on, next_end if goes_on else next_value))
        following[label.shape] = value, ahead[-1][1]
    return ahead[::-1]
