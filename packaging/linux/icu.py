"""Takes out of ICU's data what Qt never asks for, which is an eighth of the download.

Qt uses ICU to sort text, to change its case and to name time zones. The tables for those stay.
"""

from pathlib import Path

from project import BUILD, emptied, run

# Names of currencies, languages, regions and units; spelled numbers; word breaks, which Qt finds
# itself; transliteration; the names of characters; and encodings older than Unicode.
_UNUSED = (
    *("curr/*", "lang/*", "region/*", "unit/*", "rbnf/*", "brkitr/*", "translit/*"),
    *("unames.icu", "*.cnv"),
)
_SOURCE = """\
.section .rodata
.balign 16
.globl {symbol}
.type {symbol}, %object
{symbol}: .incbin "{data}"
.size {symbol}, . - {symbol}
.section .note.GNU-stack, "", %progbits
"""


def trim(files: Path) -> None:
    """The library is nothing but one ICU package, so it is linked anew around a smaller one."""
    (library,) = files.glob("PySide6/Qt/lib/libicudata.so.*")
    name, work = f"icudt{library.suffix[1:]}", emptied(BUILD / "linux" / "icu")
    data, unused = work / f"{name}l.dat", work / "unused.txt"
    source, compiled = work / "data.s", work / "data.o"
    unused.write_text("\n".join(_UNUSED) + "\n")
    source.write_text(_SOURCE.format(symbol=f"{name}_dat", data=data.name))
    run("objcopy", "--output-target=binary", "--only-section=.rodata", library, data)
    run("icupkg", "--remove", unused, data)
    run("as", "-I", work, "-o", compiled, source)
    run("ld", "-shared", "-soname", library.name, "-o", library, compiled)
