"""One model-written interview, laid out as programs and transcribers lay it out."""

import html
import unicodedata

import pytest

from rhythmforest.coding import code_text
from tests.readers.builders import docx, read, refusal, srt, texts

TURNS = [
    "Onde é que a senhora nasceu?",
    "Nasci numa aldeia da serra, em 1940.",
    "E ficou lá?",
    "Fiquei.",
    "A que horas saía a camioneta?",
    "Saía sempre às 10:30",
    "Obrigado.",
    "Ora essa.",
]
STOPPED = [turn.replace(":30", ":30.") for turn in TURNS]
UNPUNCTUATED = [turn.lower().rstrip(".?") for turn in TURNS]
RIGHT = code_text("\u2029".join(TURNS)).tolist()
NAMES = [
    ("Speaker 1", "Speaker 2"),
    ("SPEAKER_00", "SPEAKER_01"),
    ("Orador 1", "Hablante 2"),
    ("Tom", "PB"),
    ("Entrevistador", "Maria da Conceição Fulana de Tal"),
    ("Sicrano, João (Convidado)", "Dra. Inês D'Ávila"),
]
LAYOUTS = {
    "Teams": "{name}   {m}:{s:02}\n{text}\n\n",
    "Teams, one hour in": "{name}   1:{m:02}:{s:02}\n{text}\n",
    "Teams, an excerpt": "{name}  2{m}:{s:02}\n{text}\n\n",
    "Teams, older": "0:{m}:{s}.0 --> 0:{m}:{s}.950\n{name}\n{text}\n",
    "Teams, chat": "[{m}:{s:02}] {name}\n{text}\n\n",
    "Word": "00:{m:02}:{s:02} {name}\n{text}\n",
    "Fireflies": "{name}\n{m:02}:{s:02}\n{text}\n\n",
    "Zoom": "[{name}] 14:{m:02}:{s:02}\n{text}\n\n",
    "Zoom, chat": "14:{m:02}:{s:02}\t De  {name}  para  Todos : {text}\n",
    "Meet": "00:{m:02}:{s:02}\n\n{name}: {text}\n",
    "Rev": "{name} ({m:02}:{s:02}):\n{text}\n\n",
    "Rev, one line": "{name} ({m:02}:{s:02}): {text}\n",
    "Sonix": "{name}: [00:{m:02}:{s:02}] {text}\n\n",
    "Trint": "{name} [00:{m:02}:{s:02}] {text}\n\n",
    "Descript": "[00:{m:02}:{s:02}] **{name}:** {text}\n\n",
    "Happy Scribe": "[00:{m:02}:{s:02}.120] - {name}\n{text}\n\n",
    "TurboScribe": "[{name}] ({m}:{s:02} - {m}:{s:02})\n{text}\n\n",
    "f4": "{name}: {text} #00:{m:02}:{s:02}-4#\n\n",
    "MAXQDA": "{name}: {text} [0:{m:02}:{s:02}.4]\n",
    "faster-whisper": "[{t}.00s -> {t}.90s] {name}: {text}\n",
    "WhisperX": "[{m:02}:{s:02}.000 --> {m:02}:{s:02}.900] [{name}]: {text}\n",
    "columns": "00:{m:02}:{s:02}.000\t00:{m:02}:{s:02}.900\t{name}\t{text}\n",
    "ELAN's columns": "{name}\t00:{m:02}:{s:02}.000\t00:{m:02}:{s:02}.900\t{text}\n",
    "dashes": "{m:02}:{s:02} - {name} - {text}\n",
    "Premiere": "00;{m:02};{s:02};00 - 00;{m:02};{s:02};20\n{name}\n{text}\n\n",
    "Teams, copied from the page": "{name}\n{m} minutos {s} segundos{m}:{s:02}\n"
    "{name} {m} minutos {s} segundos\n{text}\n",
    "Transana": "¤<{t}120>{name}: {text}\n",
    "dated": "[12/03/24, 10:{m:02}:{s:02}] {name}: {text}\n",
    "hours and minutes": "(0h{m:02}m{s:02}s) {name}: {text}\n",
}
STAMPS_ONLY = {
    "YouTube": "{m}:{s:02}\n{text}\n",
    "oTranscribe": "{m:02}:{s:02} {text}\n",
    "whisper.cpp": "[00:{m:02}:{s:02}.000 --> 00:{m:02}:{s:02}.900]   {text}\n",
    "Audacity": "{t}.000000\t{t}.900000\t{text}\n",
    "YouTube, copied from the page": "{m}:{s:02}{s} segundos{text}\n",
    "Santa Barbara": "{t}.00 {t}.91\t{text}\n",
    "ELAN, with seconds": "00:{m:02}:{s:02}.120\t{t}.12\t00:00:00.780\t0.78\t{text}\n",
    "seconds": "[{t}.25] {text}\n",
    "f4": "{text} #00:{m:02}:{s:02}-4#\n",
    "in angle brackets": "<{t:04}> {text}\n",
    "in square brackets": "{text} [t={t}.5]\n",
    "frames": "00:{m:02}:{s:02}:12 - 00:{m:02}:{s:02}:24\n{text}\n\n",
}
LABELS_ONLY = [
    "{name}: {text}\n\n",
    "[{name}]: {text}\n\n",
    "[{name}] {text}\n\n",
    "{n} {name}: {text}\n\n",
]


def laid_out(layout, names=("A", "B"), turns=TURNS):
    return "".join(
        layout.format(name=names[n % 2], text=text, n=n + 1, t=t, m=t // 60, s=t % 60)
        for n, text in enumerate(turns)
        for t in [3 + 17 * n]
    )


def codes(content, name="a.txt"):
    return code_text(read(content, name).text).tolist()


def without_stops(symbols):
    return [symbol for symbol in symbols if symbol != 4]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_names_and_stamps_are_not_spoken(layout):
    for names in NAMES:
        assert codes(laid_out(LAYOUTS[layout], names)) == RIGHT, names


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "columns"])
def test_as_windows_and_word_save_it(layout):
    text = laid_out(LAYOUTS[layout], NAMES[4])
    assert codes(text.replace("\n", " \r\n").encode("utf-16")) == RIGHT
    assert codes(unicodedata.normalize("NFD", text).replace(" ", "\u00a0")) == RIGHT
    paragraphs = (f"<w:p><w:t>{html.escape(line)}</w:t></w:p>" for line in text.split("\n"))
    assert codes(docx("".join(paragraphs).replace("\t", "  ")), "a.docx") == RIGHT


@pytest.mark.parametrize("layout", STAMPS_ONLY)
def test_stamps_without_names(layout):
    assert without_stops(codes(laid_out(STAMPS_ONLY[layout]))) == without_stops(RIGHT)


@pytest.mark.parametrize("layout", LABELS_ONLY)
@pytest.mark.parametrize("names", NAMES[:4])
def test_names_without_stamps(layout, names):
    assert codes(laid_out(layout, names, STOPPED)) == RIGHT


@pytest.mark.parametrize(
    "names",
    [
        ("Doc.", "L1"),
        ("Doc", "Inf."),
        ("INQ", "INF1"),
        ("JPM", "RS"),
        ("P", "R"),
        ("D1", "I1"),
        ("Loc 1", "Loc. 2"),
        ("L1 -", "L2 –"),
    ],
)
def test_codes_need_no_colon(names):
    assert codes(laid_out("{name} {text}\n", names)) == RIGHT


@pytest.mark.parametrize(
    "layout",
    [
        "{name} {text}\n",
        "{name}\t{text}\n",
        "{name}. {text}\n",
        "({name}) {text}\n",
        "{name}\n{text}\n\n",
        "**{name}:** {text}\n",
        "{name} [v]: {text}\n",
        "{name}: {text} [risos]\n",
        "[00:{m:02}:{s:02}] {name} {text}\n",
        "{name}   {text}\nTC   00:{m:02}:{s:02}.120 - 00:{m:02}:{s:02}.900\n\n",
    ],
)
def test_names_that_take_turns_need_no_colon(layout):
    for names in [("Ana", "Rui"), ("Ana Reis", "RUI"), ("E", "I"), ("E", "A"), ("F1", "F2")]:
        assert codes(laid_out(layout, names, STOPPED)) == RIGHT, names


@pytest.mark.parametrize("names", [("E", "I"), ("Entrevistadora", "Maria"), ("Pesq.", "Inf.")])
def test_initials_and_roles_are_labels_even_before_lower_case(names):
    text = laid_out("{name} {text}\n", names, UNPUNCTUATED)
    assert texts(text, "a.txt") == {"": "¶".join(UNPUNCTUATED)}


@pytest.mark.parametrize("names", [("Ana", "Rui"), ("E", "A")])
def test_a_name_that_may_be_a_word_of_its_line_is_refused(names):
    text = laid_out("{name} {text}\n", names, UNPUNCTUATED)
    assert f"like “{names[0]}”" in refusal(text, "a.txt")


def test_an_experiments_sentences_are_no_turns_in_a_sheet():
    sentences = ["Maria comprou o bolo", "Pedro vendeu a casa"] * 5
    assert list(texts("\n".join(["text", *sentences]), "a.csv").values()) == sentences


def test_those_who_speak_only_once_at_the_start_are_no_header():
    text = "Eva: Boa noite.\nGil: Olá.\n" + "Ana: Sim ((ri))\nRui: Não\n" * 3
    assert read(text, "a.txt").text.startswith("Boa noite.\u2029Olá.\u2029Sim")


def test_a_recordings_length_above_a_few_turns():
    text = "Tue, Mar 12 • 12:01\n\n" + laid_out(LAYOUTS["Teams"], NAMES[3], TURNS[:3])
    assert texts(text, "a.txt") == {"": "¶".join(TURNS[:3])}


def test_a_parliaments_labels():
    names = ("O SR. PRESIDENTE (Fulano de Tal. ABC - MG) –", "A Sr.ª Ana Reis (ABC): —")
    assert codes(laid_out("{name} {text}\n\n", names, STOPPED)) == RIGHT


def test_a_header_of_fields_and_a_number_on_every_fifth_line_are_left_out():
    header = "Inquérito 12\nLocal: Viseu\nLocutor 1: Homem, 26 anos.\n\n"
    lines = laid_out("{name} {text}\n", ("Doc.", "L1"), STOPPED * 2).splitlines()
    body = "\n".join(f"{n} {line}" if n % 5 == 0 else line for n, line in enumerate(lines, 1))
    assert codes(header + body) == RIGHT * 2


@pytest.mark.parametrize(
    "text",
    [
        "Maria saiu cedo.\nPedro ficou em casa.\n",
        "A Maria saiu.\nO Pedro ficou.\nA Ana voltou.\nO Rui dormiu.\n",
        "Dona Maria saiu.\nSeu Pedro ficou.\nDona Ana voltou.\nSeu Rui dormiu.\n",
        "O menino caiu\nA menina riu\n",
        "I went home.\nA dog barked.\n",
        "Sim\nEu morava lá\nPois\nE depois vim\n",
        "— Sim — disse ele.\n— Não — respondeu ela.\n",
        "ANJO\nQue quereis\nNesta barca,\nSenhor?\nFIDALGO\nQue me digais\nSe parte,\nE quando.\n",
        "O velho tossiu:\n— É aqui?\nE a medo:\n— Ó meu senhor...\n",
        "O país votou\nA guerra acabou\nO rei falou\nA bolsa caiu\nO rio subiu\nEUA reagem\n",
        "São fins:\nI - a paz;\nII - o pão.\n",
        "Onde?\nA) Lisboa\nB) Porto\nC) Braga\n",
    ],
)
def test_words_that_recur_at_the_start_of_lines_are_no_speakers(text):
    document = read(text * 5, "a.txt")
    assert (document.text.split(), document.is_speech) == (text.split() * 5, False)


@pytest.mark.parametrize("layout", ["00:{t:02} {text}\n", "0{n}:00 {name}: {text}\n"])
def test_round_stamps_are_no_agenda_if_speech_fills_them_or_has_labels(layout):
    lines = [layout.format(t=5 * n, n=n, name="AB"[n % 2], text=t) for n, t in enumerate(STOPPED)]
    assert codes("".join(lines)) == RIGHT


@pytest.mark.parametrize("names", [*NAMES, ("sala 2", "iPhone de ana"), ("Pergunta", "Resposta")])
@pytest.mark.parametrize("layout", ["{name}: {text}", "[{name}]: {text}", "<v {name}>{text}</v>"])
def test_the_same_labels_are_found_in_subtitles(layout, names):
    assert codes(srt(*laid_out(layout + "\n", names).splitlines()), "a.srt") == RIGHT


def test_what_a_program_writes_around_the_turns_is_left_out():
    top = "Entrevista-20240312_100000-Gravação\n12 de março de 2024, 10:00AM\n45m 12s\n\n"
    body = laid_out(LAYOUTS["Teams"], NAMES[3])
    text = f"{top}Tom iniciou a transcrição\n\n{body}Tom parou a transcrição\n"
    assert codes(text) == RIGHT
    top = "Entrevista\nTue, Mar 12, 2024 10:04AM • 45:12\n\nSUMMARY KEYWORDS\naldeia, serra\n\n"
    top += "SPEAKERS\nTom, PB\n\n"
    assert codes(f"{top}{body}Transcribed by https://otter.ai") == RIGHT
    top = "Reunião (2024-03-12 10:00 GMT-3) - Transcrição\nParticipantes\nTom, PB\nTranscrição\n"
    body = laid_out("{name}: {text}\n", NAMES[3], STOPPED)
    assert codes(f"{top}{body}00:05:00\nA reunião terminou depois de 00:05:12") == RIGHT


def test_a_sentence_runs_on_where_a_program_cut_it():
    text = "[00:00.000 --> 00:02.000] Fui ver o\n[00:02.000 --> 00:04.000] Pedro. E voltei."
    assert read(text, "a.txt").text == "Fui ver o Pedro. E voltei."
    assert read("Speaker 1  0:00\nFalei sozinho.", "a.txt").text == "Falei sozinho."


def test_each_row_of_a_sheet_may_be_a_turn():
    rows = "text\nSPEAKER_00: Onde nasceu?\n[00:00:04] Na serra.\n"
    assert texts(rows, "a.csv") == {"1": "Onde nasceu?", "2": "Na serra."}


@pytest.mark.parametrize(
    ("layout", "example"),
    [
        ("{text} |{t}|\n", "|3|"),
        ("L1: {text} ((ri)) #{t}#\n", "#3#"),
        ("[00:00:{s:02}] Z{n}x {text}\n", "Z1x"),
        ("{t:03} {text}\n", "003"),
        ("T{n:02} {text}\n\n", "T01"),
        ("{name}_{n}|{text}\n", "A_1|Onde"),
        ("{text} @@\n", "@@"),
        ("{t}00 {t}90 {text}\n", "300 390"),
        ("utt{n}\n{text}\n", "utt1"),
        ("{t}000 {text}\n", "3000"),
        ("12/03/24, 10:{s:02} - {name}: {text}\n", "12/03/24, 10:03"),
        ("t={n} {text}\nE a frase\nvai por\noutras linhas.\n\n", "t=1"),
    ],
)
def test_an_unknown_convention_is_refused_with_an_example(layout, example):
    assert f"like “{example}”" in refusal(laid_out(layout), "a.txt")


def test_the_check_holds_in_every_format():
    lines = laid_out("u{n:03} {text}\n").splitlines()
    assert "“u001”" in refusal(srt(*lines), "a.srt")
    assert "“u001”" in refusal("\n".join(["text", *lines]), "a.csv")
    assert "“u001”" in refusal("".join(f"<p>{line}</p>" for line in lines), "a.html")


@pytest.mark.parametrize(
    "layout",
    [
        "{n}. {text}\n",
        "{n:02} {text}\n",
        "({n}) {text}\n",
        "{n}º - {text}\n",
        "1.{n} {text}\n",
        "2.1{n} {text}\n",
        "1.E.{n}. {text}\n",
        "| {n}| {text} |\n",
        "Art. {n}.º--{text}\n",
        "{text} 1:{t}$000\n",
        "Art. {n}.º {text}\n",
        "§ {n}. {text}\n",
        "19{s:02} – {text}\n",
        "19{s:02}-1990 {text}\n",
        "{n}/03/1994 {text}\n",
        "1{n}:30 {text}\n",
        "1{n}:00 - 1{n}:45 {text}\n",
        "1{n}h30 {text}\n",
        "3:1{n} {text}\n",
        "{text} (João 3:1{n})\n",
        "{text} ..... {t}\n",
        "{text} R$ {t},50\n",
        "{text} {t} %\n",
        "{t}g de farinha. {text}\n",
        "{text}[{n}]\n",
        "@amiga_{n} {text} https://t.co/a{t}b #serra\n",
        "{name} (rindo) — {text}\n",
        "{text} {t}0000\n",
        "- {text} Sousa & Cunha\n",
        "XX — {text}\n",
        "A{n} {text}\n",
        "Q{n}. {text}\n",
    ],
)
def test_lists_laws_verses_and_plays_are_ordinary_writing(layout):
    document = read(text := laid_out(layout), "a.txt")
    assert (document.text.split(), document.is_speech) == (text.split(), False)


@pytest.mark.parametrize(
    "text",
    [
        "Canção do mar 3:45\nBarco negro 4:12\nGaivota 4:33",
        "00:30 Fecho das portas.\n01:00 Concerto de abertura.\n02:15 Baile.",
        "23:00 Notícias\n23:30 Cinema\n00:30 Televendas\n02:05 Música\n06:00 Bom dia",
        "A1 liga Lisboa ao Porto.\nA2 vai para o Algarve.\nA3 chega a Valença.",
        "Às 23:59:59 o ano acabou. Foi festa.",
        "A prova durou 2h15m30s\ne todos viram.",
        "0.25 litros de leite\n2.50 quilos de farinha\n3 ovos",
        "PS ganha as eleições.\nPSD perde votos.\nPCP mantém câmaras.\nPT vence no Brasil.",
    ],
)
def test_times_and_initials_that_are_read_aloud(text):
    assert read(text, "a.txt").text.split() == text.split()


def test_speech_that_only_looks_like_labels_or_repeats():
    cues = ["Ele disse: vem.", "Ela disse: não.", "Ele disse: anda.", "Não!", "Não!", "Não!"]
    assert texts(srt(*cues), "a.srt") == {"1": " ".join(cues)}
