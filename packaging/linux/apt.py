"""Gets the Debian packages that a build or a trial needs."""

import os
import shutil
from collections.abc import Iterable

from project import output, require, run


def install(packages: Iterable[str]) -> None:
    """As root it installs them; for anyone else it names the command."""
    require(shutil.which("apt-get"), "this needs Debian, Ubuntu or one of their kin")
    present: set[str] = set()
    fields = "${db:Status-Status},${Package},${Provides}\n"
    for line in output("dpkg-query", "--show", f"--showformat={fields}").splitlines():
        status, *names = line.split(",")
        if status == "installed":
            present.update(name.split()[0] for name in names if name)
    if missing := sorted(set(packages) - present):
        command = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
        require(os.geteuid() == 0, f"first run: sudo {' '.join(command)}")
        run("apt-get", "update")
        run(*command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
