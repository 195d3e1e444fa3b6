from tests.readers.builders import prose, read


def test_form_feeds_mark_pages():
    texts = ["Era uma pala-", "vra que ia,", "ia e vinha,", "e ficou."]
    pages = [f"IRACEMA\n\n{text}\n\n  {i + 1}\n" for i, text in enumerate(texts)]
    document = read("\f".join(pages), "a.txt")
    assert document.text == "\n".join(texts)
    assert document.dropped == {"page numbers": 4, "running heads": 4}


def test_without_form_feeds_nothing_is_guessed():
    assert prose("IRACEMA\n\nFoi em\n1865\n\nIRACEMA\n", "a.txt") == "IRACEMA|Foi em|1865|IRACEMA"
