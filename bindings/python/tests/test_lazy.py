from support import output_of

import samewise


def test_a_call_imports_no_other_capability():
    program = """
        import sys, samewise
        samewise.chain.check([])
        print(*sorted(name for name in sys.modules if name.startswith("samewise._generated.")))
    """
    assert output_of(program) == "samewise._generated.chain samewise._generated.shared\n"


def test_every_exported_name_is_there_and_no_other():
    assert all(hasattr(samewise, name) and name in dir(samewise) for name in samewise.__all__)
    assert not hasattr(samewise, "chian")
