"""One environment in one state, as gpuwhy sees it and as the framework finds it."""

import json
import os
import re
import shlex
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lab.environments import Subject
from lab.workshop import GPUWHY, INSTALLER_VARIABLES, SOURCE, run, site_of

CUDA_LIBRARY = re.compile(r"lib(cu(?!rl)|nv(?!idia-ml)|nccl)[^/]*$")

# Each driver with the CUDA level that it reports.
DRIVERS = {"470.82.01": 11040, "535.183.01": 12020, "595.45.04": 13020, "620.10": 13050}


@dataclass
class Trial:
    subject: Subject
    prefix: Path
    scratch: Path
    gpu: int
    driver: str = "620.10"
    has_gpu: bool = True
    variables: dict[str, str] = field(default_factory=dict)

    @property
    def site(self) -> Path:
        return site_of(self.prefix)

    def install(self, *specs: str) -> None:
        run("uv", "pip", "install", "--python", self.prefix / "bin" / "python", "--no-deps", *specs)

    def uninstall(self, *names: str) -> None:
        run("uv", "pip", "uninstall", "--python", self.prefix / "bin" / "python", *names)

    def shell(self, script: str) -> subprocess.CompletedProcess[str]:
        standin = {"STANDIN_SM": str(self.gpu), "STANDIN_CUDA": str(DRIVERS[self.driver])}
        inherited = {name: value for name, value in os.environ.items() if not re.match("CUDA|LD_|XLA|PYTHON", name)}
        variables = inherited | INSTALLER_VARIABLES | {"HOME": str(self.scratch)} | standin | self.subject.variables
        exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in self.variables.items())
        return subprocess.run(
            ["bash", "-ec", exports + script],
            env=variables,
            cwd=self.scratch,
            capture_output=True,
            text=True,
            check=False,
        )

    def check_command(self) -> str:
        machine = f"--gpu sm_{self.gpu} --driver {self.driver}" if self.has_gpu else ""
        return f"{GPUWHY} check {self.prefix} {machine} --format json"

    def probe_command(self) -> str:
        return f"{self.prefix}/bin/python -B {SOURCE}/probe.py {self.subject.framework}"

    def check(self) -> Any:
        return json.loads(self.shell(self.check_command()).stdout)

    def probe(self) -> subprocess.CompletedProcess[str]:
        return self.shell(self.probe_command())


def alarms(report: Any) -> list[Any]:
    return [finding for finding in report["findings"] if finding["severity"] in ("error", "warning")]


def mapped_cuda(output: str) -> set[str]:
    paths = (line.removeprefix("mapped ") for line in output.splitlines() if line.startswith("mapped "))
    return {path for path in paths if CUDA_LIBRARY.search(path) and not path.endswith("/libcuda.so.1")}


def unpredicted(report: Any, output: str) -> set[str]:
    return mapped_cuda(output) - {
        os.path.realpath(library["path"]) for library in report["libraries"] if library["path"]
    }
