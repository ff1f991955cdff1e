from tests.support.interpreters import run_script


def test_micropython_as_it_is_loaded_does_not_collect_after_every_call():
    script = """
        import gc
        def run():
            gc.collect()
            yield
            before = gc.mem_alloc()
            for _ in range(20):
                bytearray(10_000)
                yield
            print(gc.mem_alloc() - before)
        steps = run()
    """
    assert run_script("micropython", script) > 200_000
