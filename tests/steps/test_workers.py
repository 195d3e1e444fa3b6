import subprocess
import sys

from rhythmforest.steps.running import workers


def test_a_worker_ends_with_its_run_without_waiting_to_read_that_it_is_over():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as run:
        command = [sys.executable, "-c", f"import {workers.__name__} as w; w.serve({run.pid})"]
        with subprocess.Popen(command, stdin=subprocess.PIPE) as worker:
            run.kill()
            assert worker.wait(timeout=60) == 1
