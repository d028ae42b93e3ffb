"""Turns a private mount namespace into a machine with no CUDA toolkit and a stand-in driver."""

import os
import sys
from pathlib import Path

from lab.workshop import HOME, SOURCE, run

MARK = "GPUWHY_LAB_NAMESPACE"


def enter_namespace() -> None:
    """Starts the lab again inside one, so that its mounts are seen by nothing else."""
    if MARK not in os.environ:
        flags = ["--mount"] if os.geteuid() == 0 else ["--map-root-user", "--mount"]
        os.execvpe("unshare", ["unshare", *flags, sys.executable, "-m", "lab", *sys.argv[1:]], os.environ | {MARK: "1"})


def hide_system_cuda() -> None:
    """A toolkit on the machine would quietly supply what a fault has removed."""
    folders = {path.resolve() for pattern in ("usr/local/cuda*", "opt/cuda*") for path in Path("/").glob(pattern)}
    if any(Path("/usr/local/lib").glob("libcudart*")):
        folders.add(Path("/usr/local/lib"))
    for folder in folders:
        run("mount", "-t", "tmpfs", "tmpfs", folder)
    for directory in os.get_exec_path():
        for tool in (Path(directory, name) for name in ("nvcc", "nvlink", "ptxas")):
            if tool.is_file():
                run("mount", "--bind", "/dev/null", tool)


def install_driver() -> None:
    """Puts the stand-in where a real driver is found: in the loader's cache."""
    folder = HOME / "driver"
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("libcuda.so.1", "libnvidia-ml.so.1"):
        run("cc", "-shared", "-fPIC", f"-Wl,-soname,{name}", "-o", folder / name, SOURCE / "standin_driver.c")
    run("/sbin/ldconfig", "-X", "-i", "-C", folder / "ld.so.cache", folder)
    run("mount", "--bind", folder / "ld.so.cache", "/etc/ld.so.cache")
