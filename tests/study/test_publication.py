from pathlib import Path

from rhythmforest.study import publication

PAGE = [("report/index.html", b"page")]


def test_intact_means_this_plan_with_no_file_lost_or_edited(study):
    publication.publish("plan", {}, [*PAGE, ("tables/a.csv", b"1")])
    assert publication.is_intact("plan")
    assert not publication.is_intact("another")
    Path("results/tables/a.csv").write_bytes(b"12")
    assert not publication.is_intact("plan")


def test_withdrawing_keeps_only_what_is_still_current(study):
    one, two = (str(study.write(name, name)) for name in ("one", "two"))
    publication.publish("old", {"codes/a.codes": one, "codes/b.codes": one}, PAGE)
    publication.withdraw("new", {"codes/a.codes": one, "codes/b.codes": two})
    assert set(study.published()) == {
        "codes/a.codes",
        "outdated/codes/b.codes",
        "outdated/report/index.html",
    }


def test_the_users_own_files_are_never_deleted(study):
    publication.publish("old", {}, [("tables/gone.csv", b"ours")])
    study.write("results/tables/mine.csv", "mine")
    study.write("results/tables/mine.xlsx", "mine too")
    publication.withdraw("new")
    publication.publish("new", {}, PAGE)
    assert study.published() == {
        "report/index.html": b"page",
        "set-aside/tables/mine.csv": b"mine",
        "tables/mine.xlsx": b"mine too",
    }
