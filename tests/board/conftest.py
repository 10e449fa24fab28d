import pytest

from tests.board.tmx import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
