import pytest

from khuligan_gui.core.name_list import names_in


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Аня, Борис;Вера", ["Аня", "Борис", "Вера"]),
        ("Аня\r\n\r\n Дядя  Миша \r\n", ["Аня", "Дядя Миша"]),
        ("1. Аня\n2) Борис\n• Вера\n- Jo", ["Аня", "Борис", "Вера", "Jo"]),
        ("1\tИван\tПетров\n2\tАня\t", ["Иван Петров", "Аня"]),
        ('"Petrov, Ivan"\nJo', ["Petrov, Ivan", "Jo"]),
        ("007, 3.14, Jean-Luc", ["007", "3.14", "Jean-Luc"]),
        (" ,\u200b,\n", []),
    ],
)
def test_a_list_is_read_as_people_write_it(text, names):
    assert names_in(text) == names
