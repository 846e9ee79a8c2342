import threading

from guardrails.lazy import lazy


class Work:
    def __init__(self, compute):
        self._compute = compute

    @lazy
    def result(self):
        return self._compute()


def test_it_is_computed_once_for_each_instance():
    count = iter(range(10)).__next__
    first, second = Work(count), Work(count)
    assert [second.result, first.result, second.result, first.result] == [0, 1, 0, 1]


def test_one_instance_does_not_wait_for_another():
    started, released = threading.Event(), threading.Event()
    slow = Work(lambda: started.set() or released.wait(10))
    thread = threading.Thread(target=lambda: slow.result)
    thread.start()
    started.wait()
    assert Work(lambda: "done").result == "done"
    released.set()
    thread.join()
    assert slow.result is True  # and not the False of a wait that ran out
