import json

from training.labelled import folds_of, read_labelled

LAW = "This Agreement is governed by the laws of Scotland."


def labelled(folder, *texts):
    cases = []
    for index, text in enumerate(texts):
        (folder / f"{index}.txt").write_bytes(text.encode())
        spans = [[text.index(LAW), text.index(LAW) + len(LAW)]] if LAW in text else []
        cases.append(json.dumps({"file": f"{index}.txt", "clauses": {"governing_law": spans}}))
    (folder / "cases.jsonl").write_text("\n".join(cases))
    return read_labelled(folder)


def test_a_label_lands_on_its_sentence_whatever_the_white_space(tmp_path):
    text = "\r\n" * 60 + f"1.   The Buyer shall pay for the goods.\r\n\r\n2.   {LAW} Notices must be in writing."
    (contract,) = labelled(tmp_path, text)
    assert contract.targets(["governing_law", "insurance"]).tolist() == [[False, False], [True, False], [False, False]]


def test_a_quote_far_longer_than_the_label_is_wrong(tmp_path):
    (contract,) = labelled(tmp_path, LAW + " The Buyer shall pay for the goods." * 30)
    assert contract.accepts("governing_law", [(0, 200), (0, 1000), (0, 10)]).tolist() == [True, False, False]


def test_near_duplicates_share_a_fold(tmp_path):
    first, second = (
        " ".join(f"{who} shall {verb} the {thing} in good time." for verb in verbs for thing in ("oil", "gas", "ore"))
        for who, verbs in (("Alder", ("buy", "weigh", "test")), ("Birch", ("ship", "pack", "load")))
    )
    folds = folds_of(labelled(tmp_path, first, second, first.replace("Alder", "Cedar")), 3)
    assert folds[0] == folds[2] != folds[1]
