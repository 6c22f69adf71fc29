import stat
import sys

import pytest

from samewise._write_whole import write_whole

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs links and modes")


def test_a_file_is_written_through_a_link_and_keeps_its_mode(tmp_path):
    link, target = tmp_path / "link", tmp_path / "new/target"
    link.symlink_to("new/target")
    write_whole(link, "first")
    target.chmod(0o662)
    write_whole(link, "second")
    assert (link.is_symlink(), target.read_text(), stat.S_IMODE(target.stat().st_mode)) == (True, "second", 0o662)
    assert list(target.parent.iterdir()) == [target]


def test_a_loop_of_links_is_an_error(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match="symbolic links"):
        write_whole(tmp_path / "loop", "text")
