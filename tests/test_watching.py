from sheets.api import Result
from sheets.cli import watching


def test_a_result_inside_the_template_folder_does_not_start_another_run(
    write, tmp_path, monkeypatch
):
    runs = []

    def job():
        runs.append(write("output/hero.pdf", "A page"))
        assert len(runs) == 1
        return Result(runs)

    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(watching.time, "sleep", interrupt)
    watching.keep_running(job, tmp_path)
    assert len(runs) == 1
